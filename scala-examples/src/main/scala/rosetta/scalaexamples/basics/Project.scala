package rosetta.scalaexamples.basics

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Keeps fields 3 and 2 of a tuple, in that order. Positions count from 0.
 *
 * `project` works only on Flink's Java tuples, and the compiler takes its
 * result type on trust. Scala has no `project`; a `map` with a pattern does
 * the same and is checked.
 */
final class Project extends Job {
  override def build(job: JobContext): Unit = {
    val rows: DataStream[(Int, Double, String, String)] =
      job.input[(Int, Double, String, String)]("rows")

    val projected: DataStream[(String, String)] = rows.map { case (_, _, from, to) => (to, from) }

    job.output(projected)
  }
}
