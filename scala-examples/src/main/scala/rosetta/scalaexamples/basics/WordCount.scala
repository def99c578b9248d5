package rosetta.scalaexamples.basics

import java.util.Locale

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Counts words with `flatMap`, `keyBy` and `sum`.
 *
 * A stream has no last row to wait for, so `sum` emits a new count for every
 * word that it reads. A word's total is its last row.
 */
final class WordCount extends Job {
  import WordCount._
  override def build(job: JobContext): Unit = {
    val lines: DataStream[String] = job.input[String]("lines")

    val words: DataStream[(String, Long)] = lines.flatMap(line => tokenize(line))

    val counts: DataStream[(String, Long)] = words.keyBy(_._1).sum(1).uid("counts")

    job.output(counts)
  }
}

object WordCount {
  // \w would match only ASCII.
  private val Word = """[\p{L}\p{M}\p{N}]+""".r

  def tokenize(line: String): Iterator[(String, Long)] =
    Word.findAllIn(line.toLowerCase(Locale.ROOT)).map(word => (word, 1L))
}
