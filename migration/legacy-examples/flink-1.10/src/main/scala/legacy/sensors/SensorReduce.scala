package legacy.sensors

import org.apache.flink.streaming.api.scala._

/** The lowest temperature so far, with the newest reading's time. */
object SensorReduce {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val lowest = Readings.from(env, args)
      .keyBy("id")
      .reduce { (soFar, next) =>
        SensorReading(soFar.id, next.timestamp, soFar.temperature.min(next.temperature))
      }

    lowest.print()
    env.execute("sensor-reduce")
  }
}
