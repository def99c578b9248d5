package rosetta.scalaexamples.batch

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The DataSet API's `distinct`: key by what must differ, and reduce each key
 * to its first row.
 *
 * This needs batch mode, where `reduce` emits only a key's final value. In
 * streaming mode it would emit the first row again for every duplicate. Which
 * row is first is left to chance unless the timestamps give the order.
 */
final class BatchDistinct extends Job {
  override def build(job: JobContext): Unit = {
    job.env.setRuntimeMode(RuntimeExecutionMode.BATCH)
    val triples: DataStream[Triple] =
      job.input[Triple]("triples").assignTimestampsAndWatermarks(RowNumbers.asTimestamps[Triple])

    val wholeRows: DataStream[Triple] =
      triples.keyBy(triple => triple).reduce((kept, _) => kept).uid("whole-rows")

    val byFirst: DataStream[Triple] =
      triples.keyBy(_.first).reduce((kept, _) => kept).uid("by-first")

    val byFirstAndThird: DataStream[Triple] = triples
      .keyBy(triple => (triple.first, triple.third))
      .reduce((kept, _) => kept)
      .uid("by-first-and-third")

    job.output("whole-rows", wholeRows)
    job.output("by-first", byFirst)
    job.output("by-first-and-third", byFirstAndThird)
  }
}
