package rosetta.scalaexamples.batch

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The DataSet API's `union`, which a stream has under the same name.
 *
 * It is SQL's `UNION ALL`: duplicates stay, and the inputs mix in no fixed
 * order. SQL's `UNION` takes a distinct after it.
 */
final class BatchUnion extends Job {
  override def build(job: JobContext): Unit = {
    job.env.setRuntimeMode(RuntimeExecutionMode.BATCH)
    val cities: DataStream[City] = job.input[City]("cities")
    val more: DataStream[City] = job.input[City]("more")

    val all: DataStream[City] = cities.union(more)

    val distinct: DataStream[City] =
      all.keyBy(city => city).reduce((kept, _) => kept).uid("distinct")

    job.output("all", all)
    job.output("distinct", distinct)
  }
}
