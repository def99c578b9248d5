package rosetta.scalaexamples.basics

import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, KeyedStream}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each user's latest click so far, with `max` and with `maxBy`.
 *
 * `max` pairs the latest time with the page of the user's first click, which
 * is rarely what was meant. `maxBy` keeps the whole click. Both emit a row for
 * every click, even for one that arrives out of order and changes nothing.
 */
final class LatestClick extends Job {
  override def build(job: JobContext): Unit = {
    // max builds a changed copy of a case class.
    val clicks: DataStream[Click] = job.input[Click]("clicks")

    val byUser: KeyedStream[Click, String] = clicks.keyBy(_.user)

    job.output("max", byUser.max("timestamp").uid("max"))
    job.output("max-by", byUser.maxBy("timestamp").uid("max-by"))
  }
}
