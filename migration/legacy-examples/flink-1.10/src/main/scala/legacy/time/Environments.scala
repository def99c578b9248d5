package legacy.time

import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.windows.TimeWindow

/** Environments that are made in one file and used in others. */
object Environments {
  def byDefault(): StreamExecutionEnvironment = StreamExecutionEnvironment.createLocalEnvironment(1)

  def inEventTime(): StreamExecutionEnvironment = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)
    env
  }
}

object Clocks {

  /** The events in these jobs all happen in 1970. */
  def behind(window: TimeWindow): String = if (window.getStart > 0) "wall clock" else "event clock"
}
