package rosetta.scalaexamples.partitioning

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Names six operators and cuts them into four tasks. The results do not
 * change.
 *
 * Neighbours of equal parallelism with no partitioning between them form a
 * chain: one task, in which a row passes by a method call. `startNewChain`
 * cuts before the operator that it is called on; `disableChaining` cuts before
 * and after. A name shows in logs and metrics, a description in the web UI.
 * Neither identifies state; a uid does.
 */
final class OperatorChains extends Job {
  override def build(job: JobContext): Unit = {
    val numbers: DataStream[Int] = job.input[Int]("numbers")

    val chained: DataStream[Long] = numbers
      .map(_ + 1L)
      .name("add one")
      .filter(_ > 5)
      .name("above five")
      .setDescription("Drops 5 and everything below")

    val newChain: DataStream[Long] = chained
      .map(_ * 3)
      .name("triple")
      .startNewChain()
      .filter(_ % 2 == 0)
      .name("even")

    val alone: DataStream[Long] = newChain.map(_ / 2).name("halve").disableChaining()

    val negated: DataStream[Long] = alone.map(number => -number).name("negate")

    job.output(negated)
  }
}
