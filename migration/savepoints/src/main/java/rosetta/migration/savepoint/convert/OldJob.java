package rosetta.migration.savepoint.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import rosetta.migration.savepoint.format.SavedOperator;
import rosetta.migration.savepoint.format.Savepoint;
import rosetta.migration.savepoint.reader.Frames;
import rosetta.migration.savepoint.reader.GraphNode;
import rosetta.migration.savepoint.reader.JavaSerialization;
import rosetta.migration.savepoint.reader.OldJobProcess;
import rosetta.migration.savepoint.reader.Replies;
import rosetta.migration.savepoint.reader.StateFile;

/** The process on the old job's class path, which knows its graph and reads its state. */
final class OldJob implements AutoCloseable {
  private final Process process;
  private final Replies.Receiver replies;
  private final int parallelism;
  private final List<GraphNode> nodes;

  @SuppressWarnings("unchecked")
  private OldJob(Order order, int parallelism) throws IOException {
    this.parallelism = parallelism;
    List<String> command = new ArrayList<>(order.oldJobCommand());
    command.addAll(List.of(String.valueOf(parallelism), order.mainClass()));
    command.addAll(order.args());
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    DataInputViewStreamWrapper pipe = new DataInputViewStreamWrapper(process.getInputStream());
    replies = new Replies.Receiver(pipe);
    try {
      ByteArrayOutputStream start = new ByteArrayOutputStream();
      while (!start.toString(UTF_8).endsWith(OldJobProcess.GREETING + "\n")) {
        start.write(pipe.readByte());
      }
      nodes = (List<GraphNode>) replies.receive(null);
    } catch (Replies.Failure e) {
      throw Report.Stop.wrongInput("The old job " + e.getMessage());
    } catch (EOFException e) {
      throw new IOException("the old job's process ended before it called execute()", e);
    }
  }

  /**
   * An operator with no uid gets its id from what it is chained to, which depends on the default
   * parallelism. So each parallelism in the savepoint is tried until the ids are the saved ones.
   */
  static OldJob fitting(Savepoint savepoint, Order order) throws IOException {
    List<Integer> used =
        savepoint.operators().stream().map(saved -> saved.metadata().getParallelism()).toList();
    int unused = used.stream().reduce(0, Math::max) + 1;
    List<Integer> candidates =
        Stream.concat(used.stream().sorted(Comparator.reverseOrder()), Stream.of(unused))
            .distinct()
            .toList();
    int best = candidates.get(0);
    long fewest = Long.MAX_VALUE;
    for (int candidate : candidates) {
      OldJob job = new OldJob(order, candidate);
      long unknown =
          savepoint.operators().stream()
              .filter(saved -> saved.holdsAnything() && job.nodeOf(saved).isEmpty())
              .count();
      if (unknown == 0) {
        return job;
      }
      job.close();
      if (unknown < fewest) {
        fewest = unknown;
        best = candidate;
      }
    }
    return new OldJob(order, best);
  }

  int parallelism() {
    return parallelism;
  }

  List<GraphNode> nodes() {
    return nodes;
  }

  Optional<GraphNode> nodeOf(SavedOperator saved) {
    return nodes.stream()
        .filter(node -> saved.id().equals(node.id) || saved.id().equals(node.uidHash))
        .findFirst();
  }

  void read(StateFile file, Collection<String> skipped, Replies.Listener listener)
      throws IOException {
    DataOutputStream requests = new DataOutputStream(process.getOutputStream());
    Frames.writeSized(JavaSerialization.write(file), requests);
    Frames.writeSized(JavaSerialization.write(skipped.toArray(String[]::new)), requests);
    requests.flush();
    replies.receive(listener);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
