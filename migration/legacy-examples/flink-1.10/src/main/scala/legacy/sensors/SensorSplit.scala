package legacy.sensors

import org.apache.flink.streaming.api.scala._

/** Sorts readings into high and low ones, and selects each kind and both. */
object SensorSplit {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val labelled = Readings.from(env, args)
      .split(reading => if (reading.temperature > 30) Seq("high") else Seq("low"))

    labelled.select("high").print("high")
    labelled.select("low").print("low")
    labelled.select("high", "low").print("all")
    env.execute("sensor-split")
  }
}
