package rosetta.scalaexamples.sensors

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each sensor's coldest reading so far, with `minBy`.
 *
 * Unlike `min`, it keeps the whole row, so the time belongs to the
 * temperature. On a tie the earlier row stays.
 */
final class SensorMinBy extends Job {
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val coldest: DataStream[SensorReading] = readings
      .keyBy(_.id)
      .minBy("temperature")
      .uid("coldest")

    job.output(coldest)
  }
}
