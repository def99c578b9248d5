package legacy

import org.apache.flink.api.common.operators.Order
import org.apache.flink.api.scala._

object Totals {
  def main(args: Array[String]) {
    val env = ExecutionEnvironment.createLocalEnvironment(2)
    env.getConfig.disableSysoutLogging()
    val prices = env.fromElements(("tea", 3), ("cake", 5), ("jam", 4))
    val sold = env.fromElements("tea cake tea", "tea jam cake").flatMap { _ split " " }.map { (_, 1) } groupBy 0 sum 1

    val takings = sold.join(prices).where(0).equalTo(0) { (sale, price) => (sale._1, sale._2 * price._2) }
    takings.sortPartition(1, Order.DESCENDING).setParallelism(1).first(2).print()
  }
}
