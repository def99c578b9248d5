package legacy.streams

import org.apache.flink.streaming.api.scala._

object Colour extends Enumeration {
  val Red, Green = Value
}

case class Node(name: String, children: List[Node])

class Basket(val items: List[String], val coupon: Option[String]) extends Serializable

case class Sparse(text: String, number: java.lang.Integer, numbers: List[Int])

/** Types for which no serializer can be derived, and nulls, sent from one subtask to another. */
object UnusualTypes {
  def describe(basket: Basket): String = (basket.items, basket.coupon) match {
    case (Nil, None) => "empty"
    case (items, coupon) => s"$items with $coupon"
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)

    env.fromElements((1, Colour.Red), (2, Colour.Green)).rebalance.filter(_._2 == Colour.Green).print()
    env.fromElements(Node("root", List(Node("leaf", Nil)))).rebalance.print()
    env.fromElements(new Basket(Nil, None), new Basket(List("tea"), Some("free"))).rebalance.map(basket => describe(basket)).print()
    env.fromElements(Sparse(null, 1, Nil)).rebalance.print()
    env.execute()
  }
}
