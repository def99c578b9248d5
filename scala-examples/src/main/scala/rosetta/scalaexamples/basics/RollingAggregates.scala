package rosetta.scalaexamples.basics

import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, KeyedStream}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The five rolling aggregates of each name's balance, side by side.
 *
 * `sum`, `max` and `min` change only the field that they are given: the id and
 * the age stay those of the key's first row. `maxBy` and `minBy` keep a whole
 * row, the earlier one on a tie. `sum` adds in the field's own type and wraps
 * around silently; `reduce-balance` checks.
 */
final class RollingAggregates extends Job {
  override def build(job: JobContext): Unit = {
    // sum, max and min build a changed copy of a case class, so no field needs to be a var.
    val users: DataStream[User] = job.input[User]("users")

    val byName: KeyedStream[User, String] = users.keyBy(_.name)

    job.output("sum", byName.sum("balance").uid("sum"))
    job.output("max", byName.max("balance").uid("max"))
    job.output("min", byName.min("balance").uid("min"))
    job.output("max-by", byName.maxBy("balance").uid("max-by"))
    job.output("min-by", byName.minBy("balance").uid("min-by"))
  }
}
