package rosetta.scalaexamples.windows

import org.apache.flink.api.common.functions.AggregateFunction
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The mean of each class's scores in count windows, with `aggregate`.
 *
 * Unlike `reduce`, it has three types: the row, the accumulator and the result.
 * It is never told the key, so the accumulator takes the class from the rows.
 * Only merging windows, such as sessions, call `merge`.
 */
final class WindowAggregate extends Job {
  import WindowAggregate._
  override def build(job: JobContext): Unit = {
    val scores: DataStream[Score] = job.input[Score]("scores")

    val means: DataStream[ClassMean] = scores
      .keyBy(_.className)
      .countWindow(job.count("size"))
      .aggregate(new Average)
      .uid("means")

    job.output(means)
  }
}

object WindowAggregate {
  final case class Tally(className: String, sum: Long, count: Long)

  final case class ClassMean(className: String, mean: Double)

  final class Average extends AggregateFunction[Score, Tally, ClassMean] {
    override def createAccumulator(): Tally = Tally("", 0, 0)

    override def add(score: Score, tally: Tally): Tally =
      Tally(score.className, tally.sum + score.score, tally.count + 1)

    override def merge(left: Tally, right: Tally): Tally =
      left.copy(sum = left.sum + right.sum, count = left.count + right.count)

    override def getResult(tally: Tally): ClassMean =
      ClassMean(tally.className, tally.sum.toDouble / tally.count)
  }
}
