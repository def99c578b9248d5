package legacy.sensors

import org.apache.flink.streaming.api.scala._

/** Connects two streams of different types, and maps both to one. */
object SensorConnect {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val labelled = Readings.from(env, args)
      .split(reading => if (reading.temperature > 30) Seq("high") else Seq("low"))
    val warnings = labelled.select("high").map(reading => (reading.id, reading.temperature))
    val low = labelled.select("low")

    val statuses = warnings.connect(low).map(
      warning => (warning._1, warning._2, "warning"),
      reading => (reading.id, reading.temperature, "healthy")
    )

    statuses.print()
    env.execute("sensor-connect")
  }
}
