package rosetta.scalaexamples.partitioning

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.User
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Sends every row to every subtask.
 *
 * The number of results grows with the parallelism, and so would a count or a
 * sum behind it. To share rules or a small table with another stream, see
 * `broadcast-state`.
 */
final class PartitionBroadcast extends Job {
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val received: DataStream[Received] = users.broadcast.map(new NoteSubtask)

    job.output(received)
  }
}
