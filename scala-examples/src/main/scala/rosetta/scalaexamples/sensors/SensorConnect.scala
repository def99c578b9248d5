package rosetta.scalaexamples.sensors

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Connects two streams of different types and maps both to one.
 *
 * `union` needs equal types; `connect` does not. Flink reads whichever input
 * is ready, so the order between the two is not promised.
 */
final class SensorConnect extends Job {
  import SensorConnect.SensorStatus
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")
    val threshold = job.number("threshold")

    val high: DataStream[(String, Double)] = readings
      .filter(_.temperature > threshold)
      .map(reading => (reading.id, reading.temperature))
    val low: DataStream[SensorReading] = readings.filter(_.temperature <= threshold)

    val statuses: DataStream[SensorStatus] = high
      .connect(low)
      .map(
        { case (id, temperature) => SensorStatus(id, temperature, "warning") },
        reading => SensorStatus(reading.id, reading.temperature, "healthy")
      )

    job.output(statuses)
  }
}

object SensorConnect {
  final case class SensorStatus(id: String, temperature: Double, status: String)
}
