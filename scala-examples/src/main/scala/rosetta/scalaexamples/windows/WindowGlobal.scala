package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows
import org.apache.flink.streaming.api.windowing.triggers.{CountTrigger, PurgingTrigger}
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, KeyedStream}
import rosetta.scalaexamples.sensors.SensorReading
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each sensor's hottest reading in a global window: one window for each key,
 * with no end.
 *
 * Without a trigger it never fires. A count trigger reports on all rows so far,
 * and a purging one on those since it last fired, which is exactly what
 * `countWindow` builds.
 */
final class WindowGlobal extends Job {
  override def build(job: JobContext): Unit = {
    val bySensor: KeyedStream[SensorReading, String] =
      job.input[SensorReading]("readings").keyBy(_.id)
    val count = job.count("count")
    val hotter = (soFar: SensorReading, next: SensorReading) =>
      if (next.temperature > soFar.temperature) next else soFar

    val untriggered: DataStream[SensorReading] =
      bySensor.window(GlobalWindows.create()).reduce(hotter).uid("untriggered")

    val counted: DataStream[SensorReading] = bySensor
      .window(GlobalWindows.create())
      .trigger(CountTrigger.of[GlobalWindow](count))
      .reduce(hotter)
      .uid("counted")

    val purged: DataStream[SensorReading] = bySensor
      .window(GlobalWindows.create())
      .trigger(PurgingTrigger.of(CountTrigger.of[GlobalWindow](count)))
      .reduce(hotter)
      .uid("purged")

    job.output("untriggered", untriggered)
    job.output("counted", counted)
    job.output("purged", purged)
  }
}
