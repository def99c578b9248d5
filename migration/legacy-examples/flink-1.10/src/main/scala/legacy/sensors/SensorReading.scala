package legacy.sensors

import org.apache.flink.streaming.api.scala._

/** A temperature, and its time in epoch seconds. */
case class SensorReading(id: String, timestamp: Long, temperature: Double)

object Readings {

  /** Reads the file named by the first argument. */
  def from(env: StreamExecutionEnvironment, args: Array[String]): DataStream[SensorReading] =
    env
      .readTextFile(args.headOption.getOrElse("data/sensor-readings.csv"))
      .filter(line => !line.startsWith("id,"))
      .map { line =>
        val fields = line.split(",")
        SensorReading(fields(0), fields(1).toLong, fields(2).toDouble)
      }
}
