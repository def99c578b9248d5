package rosetta.scalaexamples.partitioning

import org.apache.flink.api.common.functions.RichMapFunction
import rosetta.scalaexamples.basics.User

/** Shows where a row went. Only a rich function can ask which subtask it runs in. */
final class NoteSubtask extends RichMapFunction[User, Received] {
  override def map(user: User): Received = {
    val subtask = getRuntimeContext.getTaskInfo.getIndexOfThisSubtask
    Received(subtask, user.id, user.name, user.age)
  }
}
