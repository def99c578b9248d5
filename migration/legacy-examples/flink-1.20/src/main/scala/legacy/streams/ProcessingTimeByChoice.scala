package legacy.streams

import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger
import org.apache.flink.streaming.api.windowing.windows.TimeWindow

/** The rows have no timestamps, so a window in event time would refuse them. */
object ProcessingTimeByChoice {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.ProcessingTime)

    env.fromElements("a", "b", "c", "d")
      .timeWindowAll(Time.days(10000))
      .trigger(CountTrigger.of[TimeWindow](2))
      .reduce(_ + _)
      .print()

    env.execute()
  }
}
