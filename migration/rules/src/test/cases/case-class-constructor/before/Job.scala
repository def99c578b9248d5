package constructors

import org.apache.flink.streaming.api.scala._

object Job {
  def sales(items: DataStream[String]): DataStream[Sale] =
    items.map(item => Sale(item, List(Price.of(1))))

  def tagged(items: DataStream[String]): DataStream[(Tagged, Int)] =
    items.map(item => (Tagged(item)("new"), 1))
}
