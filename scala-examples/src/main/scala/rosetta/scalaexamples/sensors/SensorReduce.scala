package rosetta.scalaexamples.sensors

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each sensor's lowest temperature so far, with the time of its newest row.
 *
 * `reduce` keeps one value for each key and emits it after every row. A key's
 * first row passes through without the function being called.
 */
final class SensorReduce extends Job {
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val coldest: DataStream[SensorReading] = readings
      .keyBy(_.id)
      .reduce { (soFar, next) =>
        val lowest = math.min(soFar.temperature, next.temperature)
        next.copy(temperature = lowest)
      }
      .uid("coldest")

    job.output(coldest)
  }
}
