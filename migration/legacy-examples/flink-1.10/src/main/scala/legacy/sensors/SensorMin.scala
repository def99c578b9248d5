package legacy.sensors

import org.apache.flink.streaming.api.scala._

/** The lowest temperature so far. The other fields stay those of the sensor's first reading. */
object SensorMin {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val lowest = Readings.from(env, args)
      .keyBy("id")
      .min("temperature")

    lowest.print()
    env.execute("sensor-min")
  }
}
