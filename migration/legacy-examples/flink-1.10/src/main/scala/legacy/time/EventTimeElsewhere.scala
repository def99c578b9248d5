package legacy.time

import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector

/** The same call is in event time here, and only another file says so. */
object EventTimeElsewhere {
  def main(args: Array[String]): Unit = {
    val env = Environments.inEventTime()

    env.fromElements(("a", 1000L), ("a", 2000L))
      .assignAscendingTimestamps(_._2)
      .timeWindowAll(Time.days(10000))
      .apply { (window: TimeWindow, rows: Iterable[(String, Long)], out: Collector[String]) =>
        out.collect(s"${rows.size} rows by the ${Clocks.behind(window)}")
      }
      .print()

    env.execute()
  }
}
