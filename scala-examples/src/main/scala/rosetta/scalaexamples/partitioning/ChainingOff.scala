package rosetta.scalaexamples.partitioning

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Turns chaining off for the whole job, so that every operator is a task of
 * its own.
 *
 * The web UI then shows each operator's load, which helps to find a slow one.
 * The price is a thread for each subtask and serializing every row at every
 * step. The job needs no more slots, since its tasks still share them.
 */
final class ChainingOff extends Job {
  override def build(job: JobContext): Unit = {
    job.env.disableOperatorChaining()
    val numbers: DataStream[Int] = job.input[Int]("numbers")

    val aboveFive: DataStream[Long] = numbers
      .map(_ + 1L)
      .name("add one")
      .filter(_ > 5)
      .name("above five")

    job.output(aboveFive)
  }
}
