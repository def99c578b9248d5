package legacy

import org.apache.flink.api.common.functions.AggregateFunction
import org.apache.flink.api.common.state.{ListState, ListStateDescriptor}
import org.apache.flink.api.java.tuple.{Tuple, Tuple1}
import org.apache.flink.configuration.Configuration
import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.functions.KeyedProcessFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.scala.function.WindowFunction
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector

import scala.collection.JavaConversions._
import scala.collection.mutable.ListBuffer

case class View(user: String, page: String, second: Long, tags: Seq[String])

case class PageCount(page: String, windowEnd: Long, count: Long)

/** The most viewed pages of each window, in the style of Scala 2.11. */
object PageViews {
  class Count extends AggregateFunction[View, Long, Long] {
    def createAccumulator() = 0L
    def add(view: View, count: Long) = count + 1
    def getResult(count: Long) = count
    def merge(a: Long, b: Long) = a + b
  }

  class WithWindow extends WindowFunction[Long, PageCount, Tuple, TimeWindow] {
    def apply(key: Tuple, window: TimeWindow, counts: Iterable[Long], out: Collector[PageCount]) {
      out.collect(PageCount(key.asInstanceOf[Tuple1[String]].f0, window.getEnd, counts.head))
    }
  }

  class TopTwo extends KeyedProcessFunction[Tuple, PageCount, String] {
    private var counts: ListState[PageCount] = _

    override def open(parameters: Configuration) {
      counts = getRuntimeContext.getListState(new ListStateDescriptor("counts", classOf[PageCount]))
    }

    def processElement(count: PageCount, context: KeyedProcessFunction[Tuple, PageCount, String]#Context, out: Collector[String]) {
      counts.add(count)
      context.timerService.registerEventTimeTimer(count.windowEnd + 1)
    }

    override def onTimer(time: Long, context: KeyedProcessFunction[Tuple, PageCount, String]#OnTimerContext, out: Collector[String]) {
      val all = ListBuffer[PageCount]()
      for (count <- counts.get) all += count
      for (count <- all) if (count.page == "ping") all -= count
      out.collect(all.sortBy(count => (-count.count, count.page)).take(2).mkString("top: ", " ", ""))
    }
  }

  def main(args: Array[String]) {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)
    val views = env
      .fromElements("ann home 1 new", "bob ping 2", "bob home 3 old mobile", "ann cart 4", "cy help 12")
      .map(_ split " ")
      .map(fields => View(fields(0), fields(1), fields(2).toLong, fields.drop(3)))
      .assignAscendingTimestamps(_.second * 1000)

    views.keyBy("page").timeWindow(Time.seconds(10)).aggregate(new Count, new WithWindow)
      .keyBy("windowEnd").process(new TopTwo).print()

    views.split(view => view.tags).select("new", "old", "mobile").print()
    views.keyBy(_.user).fold("path:")(_ + " " + _.page).print()
    views.map(view => s"${view.user} in bucket ${view.hashCode % 100}").print()

    env.execute("page views")
  }
}
