package rosetta.scalaexamples.sensors

import org.apache.flink.streaming.api.functions.ProcessFunction
import org.apache.flink.util.Collector
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, OutputTag}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Splits readings into high and low with side outputs, which replace `split`
 * and `select`.
 *
 * A side output can be taken only from the very operator that wrote it. Flink
 * tells tags apart by their id, so two tags with one id are one output.
 */
final class SensorSplit extends Job {
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val all: DataStream[SensorReading] =
      readings.process(new SensorSplit.ByTemperature(job.number("threshold")))

    job.output("high", all.getSideOutput(SensorSplit.High))
    job.output("low", all.getSideOutput(SensorSplit.Low))
    job.output("all", all)
  }
}

object SensorSplit {
  val High: OutputTag[SensorReading] = OutputTag[SensorReading]("high")
  val Low: OutputTag[SensorReading] = OutputTag[SensorReading]("low")

  final class ByTemperature(threshold: Double)
      extends ProcessFunction[SensorReading, SensorReading] {
    override def processElement(
        reading: SensorReading,
        context: ProcessFunction[SensorReading, SensorReading]#Context,
        out: Collector[SensorReading]
    ): Unit = {
      context.output(if (reading.temperature > threshold) High else Low, reading)
      out.collect(reading)
    }
  }
}
