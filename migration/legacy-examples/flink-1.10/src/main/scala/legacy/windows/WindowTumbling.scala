package legacy.windows

import legacy.sensors.Readings
import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time

/** Summarizes each sensor's readings, ten seconds at a time. */
object WindowTumbling {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)

    val summaries = Readings.from(env, args)
      .assignAscendingTimestamps(_.timestamp * 1000)
      .keyBy("id")
      .timeWindow(Time.seconds(10))
      .process(new Summarize)

    summaries.print()
    env.execute("window-tumbling")
  }
}
