package rosetta.scalaexamples.basics

import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, KeyedStream}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * `min` beside `minBy` over the third field of a tuple, keyed by the first.
 *
 * Positions count from 0 in both languages, so position 2 is Java's `f2` but
 * Scala's `_3`. `min` ends at (0,3,3), a row that is not in the input; `minBy`
 * ends at (0,4,3), which is.
 */
final class TupleAggregates extends Job {
  override def build(job: JobContext): Unit = {
    val triples: DataStream[(Long, Long, Long)] = job.input[(Long, Long, Long)]("triples")

    val byFirst: KeyedStream[(Long, Long, Long), Long] = triples.keyBy(_._1)

    job.output("min", byFirst.min(2).uid("min"))
    job.output("min-by", byFirst.minBy(2).uid("min-by"))
  }
}
