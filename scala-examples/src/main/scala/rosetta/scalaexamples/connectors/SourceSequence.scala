package rosetta.scalaexamples.connectors

import org.apache.flinkx.api.DataStream
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The numbers from 1 up, with `fromSequence`, which replaces
 * `generateSequence`.
 *
 * Both ends are included. The range is cut into one split for each subtask, so
 * the numbers arrive in order only at parallelism 1.
 */
final class SourceSequence extends Job {
  override def build(job: JobContext): Unit = {
    val numbers: DataStream[Long] = job.env.fromSequence(1, job.count("to").toLong).uid("numbers")

    job.output(numbers)
  }
}
