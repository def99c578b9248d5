package rosetta.scalaexamples.partitioning

import org.apache.flink.api.common.functions.Partitioner
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.basics.User
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Picks each row's subtask with a partitioner, in two ways. In Flink 2 the key
 * is a function of the row, never a position or a field's name.
 *
 * A partitioner must answer below the number of subtasks, or the job fails;
 * hence the remainder. The result is not a keyed stream, so it has no keyed
 * state or timers.
 */
final class PartitionCustom extends Job {
  import PartitionCustom._
  override def build(job: JobContext): Unit = {
    val users: DataStream[User] = job.input[User]("users")

    val byAge: DataStream[Received] = users
      .partitionCustom(new AgeBands, _.age + 5L)
      .map(new NoteSubtask)

    val byId: DataStream[Received] = users
      .partitionCustom(new OneEvenOdd, _.id)
      .map(new NoteSubtask)

    job.output("by-age", byAge)
    job.output("by-id", byId)
  }
}

object PartitionCustom {
  final class AgeBands extends Partitioner[Long] {
    override def partition(age: Long, subtasks: Int): Int = {
      val band = if (age < 20) 0 else if (age < 30) 1 else 2
      band % subtasks
    }
  }

  final class OneEvenOdd extends Partitioner[Int] {
    override def partition(id: Int, subtasks: Int): Int = {
      val group = if (id == 1) 0 else if (id % 2 == 0) 1 else 2
      group % subtasks
    }
  }
}
