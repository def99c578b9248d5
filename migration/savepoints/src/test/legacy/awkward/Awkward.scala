package legacy

import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flink.api.common.state.ValueStateDescriptor
import org.apache.flink.streaming.api.scala._

/** Kryo stores `hits`. The serializer that the migrated job derives stores only `user`. */
case class Visitor(user: String) {
  var hits = 0
}

class Visits extends RichMapFunction[Event, String] {
  private lazy val visitor = getRuntimeContext.getState(new ValueStateDescriptor("visitor", classOf[Visitor]))
  private lazy val count = getRuntimeContext.getState(new ValueStateDescriptor("count", createTypeInformation[Int]))

  override def map(e: Event): String = {
    val known = Option(visitor.value()).getOrElse(Visitor(e.user))
    known.hits += 1
    visitor.update(known)
    count.update(count.value() + 1)
    s"row visits ${e.user} ${count.value()}"
  }
}

/** Its state is named after data, which nothing but a running job can know. */
class NamedByData extends RichMapFunction[Event, Int] {
  override def map(e: Event): Int = {
    getRuntimeContext.getState(new ValueStateDescriptor(e.place.city, createTypeInformation[Int])).update(e.number)
    e.number
  }
}

/** State that cannot be carried, in a job that makes its own environment when asked to. */
object Awkward {
  def main(args: Array[String]): Unit = {
    val env =
      if (args.contains("local")) StreamExecutionEnvironment.createLocalEnvironment()
      else StreamExecutionEnvironment.getExecutionEnvironment
    val events = env.addSource(Events.of(args)).uid("events")
    events.keyBy(_.user).map(new Visits).uid("visits").print()
    events.keyBy(_.user).map(new NamedByData).uid("named").print()
    env.execute("awkward")
  }
}
