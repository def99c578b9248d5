package rosetta.scalaexamples.partitioning

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.User
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Sends every row to subtask 0.
 *
 * The other subtasks still start and take their slots, and then get no rows.
 * `setParallelism(1)` on the next operator does the same work without them.
 */
final class PartitionGlobal extends Job {
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val received: DataStream[Received] = users.global.map(new NoteSubtask)

    job.output(received)
  }
}
