package rosetta.scalaexamples.partitioning

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.User
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Deals rows to all subtasks in turn.
 *
 * Each sender starts at a random subtask, so the shares are even but the first
 * row can land anywhere. Flink rebalances by itself wherever the parallelism
 * changes and nothing else is asked for.
 */
final class PartitionRebalance extends Job {
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val received: DataStream[Received] = users.rebalance.map(new NoteSubtask)

    job.output(received)
  }
}
