package legacy.windows

import legacy.sensors.{Readings, SensorReading}
import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time

/** Summarizes each sensor's last ten seconds, every five seconds. */
object WindowSliding {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)

    val summaries = Readings.from(env, args)
      .assignTimestampsAndWatermarks(new BoundedOutOfOrdernessTimestampExtractor[SensorReading](Time.seconds(1)) {
        override def extractTimestamp(reading: SensorReading): Long = reading.timestamp * 1000
      })
      .keyBy("id")
      .timeWindow(Time.seconds(10), Time.seconds(5))
      .process(new Summarize)

    summaries.print()
    env.execute("window-sliding")
  }
}
