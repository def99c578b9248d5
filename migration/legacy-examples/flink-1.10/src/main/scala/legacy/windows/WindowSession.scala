package legacy.windows

import legacy.sensors.{Readings, SensorReading}
import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.functions.timestamps.AscendingTimestampExtractor
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows
import org.apache.flink.streaming.api.windowing.time.Time

/** Summarizes each run of readings that are at most five seconds apart. */
object WindowSession {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)

    val summaries = Readings.from(env, args)
      .assignTimestampsAndWatermarks(new AscendingTimestampExtractor[SensorReading] {
        override def extractAscendingTimestamp(reading: SensorReading): Long = reading.timestamp * 1000
      })
      .keyBy("id")
      .window(EventTimeSessionWindows.withGap(Time.seconds(5)))
      .process(new Summarize)

    summaries.print()
    env.execute("window-session")
  }
}
