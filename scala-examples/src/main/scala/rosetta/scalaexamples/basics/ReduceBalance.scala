package rosetta.scalaexamples.basics

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each name's total balance so far.
 *
 * `reduce` takes and returns one type, so the rows get the shape of the result
 * first. That `map` runs at the reader's parallelism: behind a parallel one, a
 * name's rows would overtake each other, and only its last total would be
 * certain.
 */
final class ReduceBalance extends Job {
  import ReduceBalance._
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val balances: DataStream[Balance] = users
      .map(user => Balance(user.name, user.balance))
      .setParallelism(1)

    val totals: DataStream[Balance] = balances
      .keyBy(_.name)
      .reduce((soFar, next) => soFar.copy(balance = Math.addExact(soFar.balance, next.balance)))
      .uid("totals")

    job.output(totals)
  }
}

object ReduceBalance {
  final case class Balance(name: String, balance: Long)
}
