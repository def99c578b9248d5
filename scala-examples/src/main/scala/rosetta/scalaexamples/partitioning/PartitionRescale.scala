package rosetta.scalaexamples.partitioning

import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.User
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Deals rows from 2 senders to 4 receivers, each sender to its own pair.
 *
 * `rescale` needs 4 connections here where `rebalance` needs 8. In exchange it
 * cannot even out the senders: a busy one keeps its own pair busy, while the
 * other pair waits.
 */
final class PartitionRescale extends Job {
  import PartitionRescale._
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val senders: DataStream[Received] = users.rescale.map(new NoteSubtask).setParallelism(2)

    val routes: DataStream[Route] = senders.rescale.map(new NoteRoute).setParallelism(4)

    job.output(routes)
  }
}

object PartitionRescale {
  final case class Route(sender: Int, subtask: Int, id: Int)

  final class NoteRoute extends RichMapFunction[Received, Route] {
    override def map(sent: Received): Route = {
      val subtask = getRuntimeContext.getTaskInfo.getIndexOfThisSubtask
      Route(sent.subtask, subtask, sent.id)
    }
  }
}
