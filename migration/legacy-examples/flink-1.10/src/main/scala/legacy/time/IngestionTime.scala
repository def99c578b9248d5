package legacy.time

import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector

/** The source stamps each row, and the window fires when the input ends. */
object IngestionTime {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.IngestionTime)

    env.fromElements("a", "a", "b")
      .keyBy(word => word)
      .timeWindow(Time.days(10000))
      .apply { (key: String, window: TimeWindow, rows: Iterable[String], out: Collector[String]) =>
        out.collect(s"$key: ${rows.size} rows by the ${Clocks.behind(window)}")
      }
      .print()

    env.execute()
  }
}
