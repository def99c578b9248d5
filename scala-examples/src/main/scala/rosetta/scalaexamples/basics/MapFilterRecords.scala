package rosetta.scalaexamples.basics

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Projects each user five years ahead with twice the balance, and keeps the
 * wealthy adults.
 *
 * The function builds a new row instead of changing the one that it was given.
 * With object reuse on, chained operators share one object, and a change would
 * show in all of them.
 */
final class MapFilterRecords extends Job {
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val projected: DataStream[User] = users.map { user =>
      user.copy(age = Math.addExact(user.age, 5), balance = Math.multiplyExact(user.balance, 2L))
    }

    val wealthy: DataStream[User] = projected.filter(user => user.balance >= 2000 && user.age >= 20)

    job.output("projected", projected)
    job.output("wealthy", wealthy)
  }
}
