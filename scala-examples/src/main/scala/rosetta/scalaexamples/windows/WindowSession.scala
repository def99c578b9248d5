package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.sensors.SensorReading
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each sensor's temperatures in sessions: runs of rows with no long pause.
 *
 * Every row opens a window of one gap, and windows that overlap or touch are
 * merged, so rows exactly one gap apart share a session. A session ends one
 * gap after its last row. Only merging windows call the aggregate's `merge`.
 */
final class WindowSession extends Job {
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val summaries: DataStream[WindowSummary] = readings
      .keyBy(_.id)
      .window(EventTimeSessionWindows.withGap(job.duration("gap")))
      .aggregate(new AggregateStats, new Summarize)
      .uid("summaries")

    job.output(summaries)
  }
}
