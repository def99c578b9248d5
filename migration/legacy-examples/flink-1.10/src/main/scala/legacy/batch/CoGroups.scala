package legacy.batch

import org.apache.flink.api.common.functions.JoinFunction
import org.apache.flink.api.common.operators.base.JoinOperatorBase.JoinHint
import org.apache.flink.api.scala._
import org.apache.flink.util.Collector

case class Price(item: String, size: Int, cents: Int)

/** Joins with repeated keys, with keys of two fields, and with keys given in different ways. */
object CoGroups {
  class Label extends JoinFunction[(String, Int), Price, String] {
    override def join(order: (String, Int), price: Price): String = s"$order may cost ${price.cents}"
  }

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(2)
    val orders = env.fromElements(("tea", 1), ("tea", 2), ("jam", 1)).union(env.fromElements(("tea", 1)))
    val prices = env.fromElements(Price("tea", 1, 250), Price("tea", 2, 400), Price("oil", 1, 900))

    orders.join(prices, JoinHint.REPARTITION_SORT_MERGE).where(_._1).equalTo("item").apply(new Label).print()
    orders.joinWithTiny(prices).where(0, 1).equalTo(price => (price.item, price.size)).map(_._2.cents).print()

    val joined = orders.join(prices).where(0).equalTo(0)
    joined { (order, price, out: Collector[String]) => if (order._2 < price.size) out.collect(s"$order could be larger") }.print()

    orders.coGroup(prices).where(0).equalTo(0) { (ordered, priced) => (ordered.size, priced.size) }.print()
  }
}
