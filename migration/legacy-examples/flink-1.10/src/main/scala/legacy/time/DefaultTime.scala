package legacy.time

import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger
import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector

/** With no characteristic, `timeWindow` is in processing time, although the rows have timestamps. */
object DefaultTime {
  def main(args: Array[String]): Unit = {
    val env = Environments.byDefault()

    env.fromElements(("a", 1000L), ("a", 2000L))
      .assignAscendingTimestamps(_._2)
      .keyBy(_._1)
      .timeWindow(Time.days(10000))
      .trigger(CountTrigger.of[TimeWindow](2))
      .apply { (key: String, window: TimeWindow, rows: Iterable[(String, Long)], out: Collector[String]) =>
        out.collect(s"$key: ${rows.size} rows by the ${Clocks.behind(window)}")
      }
      .print()

    env.execute()
  }
}
