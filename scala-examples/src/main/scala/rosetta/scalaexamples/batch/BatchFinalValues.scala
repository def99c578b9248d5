package rosetta.scalaexamples.batch

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.Click
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each user's clicks, counted twice in batch mode: by `reduce`, and by hand in
 * keyed state.
 *
 * In streaming mode both emit a running count after every row. In batch mode
 * `reduce`, `sum` and their kin emit only each key's final value, while a
 * function of your own still emits whatever it returns.
 */
final class BatchFinalValues extends Job {
  import BatchFinalValues.Count
  override def build(job: JobContext): Unit = {
    job.env.setRuntimeMode(RuntimeExecutionMode.BATCH)
    val ones: DataStream[Count] = job.input[Click]("clicks").map(click => Count(click.user, 1))

    val reduced: DataStream[Count] = ones
      .keyBy(_.user)
      .reduce((soFar, next) => soFar.copy(clicks = soFar.clicks + next.clicks))
      .uid("reduced")

    val byHand: DataStream[Count] = ones
      .keyBy(_.user)
      .mapWithState { (next, soFar: Option[Long]) =>
        val clicks = soFar.getOrElse(0L) + next.clicks
        (next.copy(clicks = clicks), Some(clicks))
      }
      .uid("by-hand")

    job.output("reduced", reduced)
    job.output("by-hand", byHand)
  }
}

object BatchFinalValues {
  final case class Count(user: String, clicks: Long)
}
