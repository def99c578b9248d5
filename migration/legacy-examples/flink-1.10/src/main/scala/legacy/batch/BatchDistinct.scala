package legacy.batch

import org.apache.flink.api.scala._

case class Account(name: String, age: Int, balance: Long)

/** Distinct rows: whole, by chosen fields, and by a computed key. */
object BatchDistinct {
  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val triples = env.fromElements((0, 3, 6), (0, 2, 5), (0, 3, 6), (1, 1, 9), (1, 2, 8), (1, 2, 8), (1, 3, 9))
    triples.distinct().print()
    triples.distinct(0).print()
    triples.distinct(0, 2).print()

    val accounts = env.fromElements(
      Account("user1", 18, -1000), Account("user2", 19, 200), Account("user1", 18, -1000),
      Account("user1", 28, 1500), Account("user2", 20, -300)
    )
    accounts.distinct("name", "age").print()
    accounts.distinct(account => account.balance.abs).print()
  }
}
