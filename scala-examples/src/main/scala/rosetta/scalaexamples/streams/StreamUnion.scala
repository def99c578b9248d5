package rosetta.scalaexamples.streams

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Merges streams of one type.
 *
 * `union` is SQL's UNION ALL: a row in two inputs comes out twice, and a
 * stream united with itself is doubled. It adds no operator, only more inputs
 * to the next one, which reads them in no fixed order.
 */
final class StreamUnion extends Job {
  override def build(job: JobContext): Unit = {
    val numbers: DataStream[Int] = job.input[Int]("numbers")

    val small: DataStream[Int] = numbers.filter(_ <= 3)
    val even: DataStream[Int] = numbers.filter(_ % 2 == 0)
    val merged: DataStream[Int] = small.union(even)

    val twice: DataStream[Int] = numbers.union(numbers)

    job.output("merged", merged)
    job.output("twice", twice)
  }
}
