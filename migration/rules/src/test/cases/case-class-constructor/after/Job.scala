package constructors

import org.apache.flinkx.api._
import org.apache.flinkx.api.auto._

object Job {
  def sales(items: DataStream[String]): DataStream[Sale] =
    items.map(item => Sale(item, List(Price.of(1))))

  def tagged(items: DataStream[String]): DataStream[(Tagged, Int)] =
    items.map(item => (Tagged(item)("new"), 1))
}
