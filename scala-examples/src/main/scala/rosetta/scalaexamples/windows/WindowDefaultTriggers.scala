package rosetta.scalaexamples.windows

import java.time.Duration

import org.apache.flink.streaming.api.windowing.assigners.{
  EventTimeSessionWindows,
  GlobalWindows,
  ProcessingTimeSessionWindows,
  SlidingEventTimeWindows,
  SlidingProcessingTimeWindows,
  TumblingEventTimeWindows,
  TumblingProcessingTimeWindows,
  WindowAssigner
}
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Asks each window assigner which trigger it uses when it is given none.
 *
 * An assigner only sorts rows into windows; the trigger decides when a window
 * is emitted. Time windows fire once, at their end, by the watermark or by the
 * clock. A global window never fires.
 */
final class WindowDefaultTriggers extends Job {
  import WindowDefaultTriggers._
  override def build(job: JobContext): Unit = {
    val size = Duration.ofSeconds(10)
    val slide = Duration.ofSeconds(5)

    val assigners = Seq[WindowAssigner[_, _]](
      TumblingEventTimeWindows.of(size),
      SlidingEventTimeWindows.of(size, slide),
      EventTimeSessionWindows.withGap(size),
      TumblingProcessingTimeWindows.of(size),
      SlidingProcessingTimeWindows.of(size, slide),
      ProcessingTimeSessionWindows.withGap(size),
      GlobalWindows.create()
    )

    val defaults: DataStream[Default] = job.env.fromCollection(assigners.map(defaultOf))

    job.output(defaults)
  }
}

object WindowDefaultTriggers {
  final case class Default(assigner: String, trigger: String)

  def defaultOf(assigner: WindowAssigner[_, _]): Default =
    Default(assigner.getClass.getSimpleName, assigner.getDefaultTrigger.getClass.getSimpleName)
}
