package rosetta.javaexamples.partitioning;

import org.apache.flink.api.common.functions.RichMapFunction;
import rosetta.javaexamples.basics.User;

/** Shows where a row went. Only a rich function can ask which subtask it runs in. */
final class NoteSubtask extends RichMapFunction<User, Received> {
  @Override
  public Received map(User user) {
    int subtask = getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
    return new Received(subtask, user.id(), user.name(), user.age());
  }
}
