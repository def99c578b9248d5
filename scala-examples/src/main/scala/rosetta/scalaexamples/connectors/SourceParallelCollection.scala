package rosetta.scalaexamples.connectors

import java.time.LocalDate

import org.apache.flink.util.SplittableIterator
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * A run of days from `fromParallelCollection`, each subtask making its own
 * share.
 *
 * Only the iterator travels with the job, not the rows. It takes no part in
 * checkpoints: after a failure it starts again from its first row.
 * source-custom shows a source that resumes.
 */
final class SourceParallelCollection extends Job {
  import SourceParallelCollection.Days
  override def build(job: JobContext): Unit = {
    val first = LocalDate.of(2024, 2, 26).toEpochDay
    val all = new Days(first, first + job.count("days"))

    val days: DataStream[LocalDate] = job.env.fromParallelCollection(all)

    job.output(days)
  }
}

object SourceParallelCollection {
  private final class Days(first: Long, end: Long) extends SplittableIterator[LocalDate] {

    private var day = first

    override def hasNext: Boolean = day < end

    override def next(): LocalDate = {
      day += 1
      LocalDate.ofEpochDay(day - 1)
    }

    /** Flink wants exactly this many parts, even if some are empty. */
    override def split(parts: Int): Array[java.util.Iterator[LocalDate]] = {
      val days = end - day
      Array.tabulate(parts)(part =>
        new Days(day + days * part / parts, day + days * (part + 1) / parts)
      )
    }

    override def getMaximumNumberOfSplits: Int = Math.toIntExact(end - day)
  }
}
