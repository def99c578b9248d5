package legacy.sensors

import org.apache.flink.streaming.api.scala._

/** The coldest reading so far, whole. */
object SensorMinBy {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val coldest = Readings.from(env, args)
      .keyBy(0)
      .minBy(2)

    coldest.print()
    env.execute("sensor-min-by")
  }
}
