package rosetta.scalaexamples.basics

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * `map` turns each row into exactly one; `filter` keeps a row or drops it.
 *
 * One stream can feed several operators, and each gets every row. The reader
 * deals its rows out to the parallel subtasks, so above parallelism 1 even a
 * plain `map` loses the order.
 */
final class MapFilter extends Job {
  override def build(job: JobContext): Unit = {
    val numbers: DataStream[Int] = job.input[Int]("numbers")

    val doubled: DataStream[Long] = numbers.map(_ * 2L)

    val aboveFive: DataStream[Long] = numbers.map(_ + 1L).filter(_ > 5)

    job.output("doubled", doubled)
    job.output("above-five", aboveFive)
  }
}
