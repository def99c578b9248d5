package rosetta.scalaexamples.sensors

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each sensor's lowest temperature so far, with `min`.
 *
 * `min` changes only the field that it is given. The time stays that of the
 * key's first row, so the result can be a reading that never happened; `minBy`
 * keeps the whole row.
 */
final class SensorMin extends Job {
  override def build(job: JobContext): Unit = {
    // min builds a changed copy of a case class, so no field needs to be a var.
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val coldest: DataStream[SensorReading] = readings
      .keyBy(_.id)
      .min("temperature")
      .uid("coldest")

    job.output(coldest)
  }
}
