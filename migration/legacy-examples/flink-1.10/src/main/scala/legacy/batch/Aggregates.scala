package legacy.batch

import org.apache.flink.api.common.functions.RichGroupReduceFunction
import org.apache.flink.api.common.operators.Order
import org.apache.flink.api.java.aggregation.Aggregations
import org.apache.flink.api.scala._
import org.apache.flink.configuration.Configuration
import org.apache.flink.util.Collector

import scala.collection.JavaConverters._

case class Shop(city: String, street: String)
case class Sale(shop: Shop, item: String, amount: Double)

/** Aggregates and reductions, of groups and of all rows. */
object Aggregates {
  class Items extends RichGroupReduceFunction[Sale, String] {
    private var separator: String = _

    override def open(parameters: Configuration): Unit = separator = " < "

    override def reduce(sales: java.lang.Iterable[Sale], out: Collector[String]): Unit =
      out.collect(sales.asScala.map(_.item).mkString(separator))
  }

  def show(name: String, rows: DataSet[_]): Unit = rows.collect().foreach(row => println(s"$name: $row"))

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(1)

    val triples = env.fromElements((0, 3, 6), (0, 2, 5), (0, 4, 3), (0, 1, 6), (1, 1, 9), (1, 5, 7), (1, 3, 10), (1, 2, 7))
    val groups: GroupedDataSet[(Int, Int, Int)] = triples.groupBy(0)
    show("min", groups.min(2))
    show("minBy", groups.minBy(2))
    show("maxBy", groups.maxBy(2, 1))
    show("sum and max", groups.aggregate(Aggregations.SUM, 1).andMax(2))
    show("total", triples.sum(2))
    show("product", triples.map(_._2).reduce(_ * _))
    show("of nothing", triples.filter(_._1 > 9).reduceGroup(rows => rows.size))

    val (north, south) = (Shop("Oslo", "North"), Shop("Oslo", "South"))
    val sales = env.fromCollection(Set(Sale(north, "tea", 2.5), Sale(south, "jam", 4), Sale(north, "bun", 4), Sale(Shop("Rome", "Via"), "oil", 9)))
    show("by name", sales.groupBy("shop").sum("amount"))
    show("by path", sales.groupBy("shop.city").sortGroup("amount", Order.ASCENDING).sortGroup("item", Order.DESCENDING).reduceGroup(new Items))
    show("by function", sales.groupBy(_.shop.city).reduce((a, b) => a.copy(amount = a.amount + b.amount)))
    show("by pair", sales.groupBy(sale => (sale.shop.city, sale.amount)).reduceGroup { (rows: Iterator[Sale], out: Collector[Int]) => out.collect(rows.size) })
  }
}
