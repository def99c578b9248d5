package rosetta.scalaexamples.batch

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The DataSet API's `distinct` by field names and by a key function.
 *
 * Flink 2 has no keys by field name: every key is a function, so a computed
 * one costs nothing extra. The row that is kept is whole and unchanged, so a
 * negative balance stays negative.
 */
final class BatchDistinctComputed extends Job {
  import BatchDistinctComputed.Account
  override def build(job: JobContext): Unit = {
    job.env.setRuntimeMode(RuntimeExecutionMode.BATCH)
    val accounts: DataStream[Account] =
      job.input[Account]("accounts").assignTimestampsAndWatermarks(RowNumbers.asTimestamps[Account])

    val byName: DataStream[Account] =
      accounts.keyBy(_.name).reduce((kept, _) => kept).uid("by-name")

    val byNameAndAge: DataStream[Account] = accounts
      .keyBy(account => (account.name, account.age))
      .reduce((kept, _) => kept)
      .uid("by-name-and-age")

    val byAbsoluteBalance: DataStream[Account] = accounts
      .keyBy(_.balance.abs)
      .reduce((kept, _) => kept)
      .uid("by-absolute-balance")

    job.output("by-name", byName)
    job.output("by-name-and-age", byNameAndAge)
    job.output("by-absolute-balance", byAbsoluteBalance)
  }
}

object BatchDistinctComputed {
  final case class Account(name: String, age: Int, balance: Long)
}
