package legacy.streams

import org.apache.flink.api.common.functions.RichFlatMapFunction
import org.apache.flink.api.common.state.{ListStateDescriptor, MapStateDescriptor, ValueState, ValueStateDescriptor}
import org.apache.flink.configuration.Configuration
import org.apache.flink.streaming.api.scala._
import org.apache.flink.util.Collector

import scala.collection.JavaConversions._

case class Visit(page: String, seconds: Int)

/** State whose type is given as a class, and which is null or zero until it is set. */
object KeyedState {
  class History extends RichFlatMapFunction[Visit, String] {
    private var last: ValueState[Visit] = _
    private lazy val total = getRuntimeContext.getState(new ValueStateDescriptor[Long]("total", classOf[Long]))
    private lazy val all = getRuntimeContext.getListState(new ListStateDescriptor[Visit]("all", classOf[Visit]))
    private lazy val byLength =
      getRuntimeContext.getMapState(new MapStateDescriptor[Int, Visit]("by length", classOf[Int], classOf[Visit]))

    override def open(parameters: Configuration): Unit = {
      super.open(parameters)
      last = getRuntimeContext.getState(new ValueStateDescriptor[Visit]("last", classOf[Visit]))
    }

    override def flatMap(visit: Visit, out: Collector[String]): Unit = {
      all.add(visit)
      byLength.put(visit.seconds, visit)
      out.collect(s"after ${last.value()} and ${total.value() + 0}: ${all.get().map(_.seconds).toList}, ${byLength.keys().toList.sorted}")
      last.update(visit)
      total.update(total.value() + visit.seconds)
    }
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)

    env.fromElements(Visit("home", 3), Visit("cart", 5), Visit("home", 3), Visit("home", 1))
      .keyBy(_.page)
      .flatMap(new History)
      .print()

    env.execute()
  }
}
