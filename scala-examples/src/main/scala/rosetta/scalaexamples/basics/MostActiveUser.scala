package rosetta.scalaexamples.basics

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The user with the most clicks so far, in two stages: a count for each user,
 * then the highest count under one constant key.
 *
 * The second stage runs in one subtask and gets the users' counts in no fixed
 * order, so only its last row is certain. Even that needs a rule for ties,
 * which `maxBy` would settle by arrival. Here the name that sorts first wins.
 */
final class MostActiveUser extends Job {
  import MostActiveUser._
  override def build(job: JobContext): Unit = {
    val clicks: DataStream[Click] = job.input[Click]("clicks")

    val counts: DataStream[Activity] = clicks
      .map(click => Activity(click.user, 1))
      .keyBy(_.user)
      .reduce((soFar, next) => soFar.copy(clicks = soFar.clicks + next.clicks))
      .uid("counts")

    val leader: DataStream[Activity] = counts
      .keyBy(_ => 0)
      .reduce((best, next) => if (next.beats(best)) next else best)
      .uid("leader")

    job.output(leader)
  }
}

object MostActiveUser {
  final case class Activity(user: String, clicks: Long) {
    def beats(other: Activity): Boolean =
      clicks > other.clicks || (clicks == other.clicks && user < other.user)
  }
}
