package rosetta.scalaexamples.partitioning

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.User
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Sends each row to a subtask picked at random.
 *
 * No row is lost or repeated, but the shares are even only on average, and
 * every run differs. `rebalance` spreads rows evenly.
 */
final class PartitionShuffle extends Job {
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val received: DataStream[Received] = users.shuffle.map(new NoteSubtask)

    job.output(received)
  }
}
