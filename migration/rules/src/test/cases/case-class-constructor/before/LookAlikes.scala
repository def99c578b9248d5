package constructors

import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flink.api.java.typeutils.GenericTypeInfo
import org.apache.flink.streaming.api.scala._

object LookAlikes {
  implicit val priceInfo: TypeInformation[Price] = new GenericTypeInfo(classOf[Price])

  def prices(cents: DataStream[Long]): DataStream[Price] = cents.map(n => Price.of(n))

  def shelves(numbers: DataStream[Int]): DataStream[Shelf] = numbers.map(n => Shelf(n))

  def secrets(all: List[NeverStreamed]): List[NeverStreamed] = all.map(one => one)
}
