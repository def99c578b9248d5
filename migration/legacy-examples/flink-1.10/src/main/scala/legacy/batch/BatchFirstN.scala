package legacy.batch

import org.apache.flink.api.common.operators.Order
import org.apache.flink.api.scala._

/** The first two rows: overall, of each group, and of each sorted group. */
object BatchFirstN {
  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val rows = env.fromElements(
      (1, "Hadoop"), (1, "Spark"), (1, "Flink"),
      (2, "Scala"), (2, "Java"), (2, "Python"),
      (3, "Linux"), (3, "Window"), (3, "MacOS")
    )

    rows.first(2).print()
    rows.groupBy(0).first(2).print()
    rows.groupBy(0).sortGroup(1, Order.DESCENDING).first(2).print()
  }
}
