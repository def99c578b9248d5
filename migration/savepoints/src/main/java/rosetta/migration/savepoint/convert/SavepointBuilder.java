package rosetta.migration.savepoint.convert;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.checkpoint.FullyFinishedOperatorState;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.runtime.checkpoint.metadata.CheckpointMetadata;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.runtime.state.memory.ByteStreamStateHandle;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.util.StringUtils;
import rosetta.migration.savepoint.format.SavedOperator;
import rosetta.migration.savepoint.format.Savepoint;
import rosetta.migration.savepoint.reader.GraphNode;
import rosetta.migration.savepoint.reader.Replies;
import rosetta.migration.savepoint.reader.StateFile;

/** Carries out the plans: writes the new savepoint, then reads it and compares the counts. */
final class SavepointBuilder {
  private final OldJob oldJob;
  private final Path out;
  private final Path scratch;
  private final List<String> refusals = new ArrayList<>();
  private final List<OperatorState> operators = new ArrayList<>();
  private final Map<OperatorPlan, List<StateWriter>> writers = new LinkedHashMap<>();

  SavepointBuilder(OldJob oldJob, Path out, Path scratch) {
    this.oldJob = oldJob;
    this.out = out;
    this.scratch = scratch;
  }

  void carry(OperatorPlan plan) throws IOException {
    GraphNode node = plan.successor();
    OperatorState operator =
        new OperatorState(
            name(node), node.uid, id(node), plan.parallelism(), plan.maxParallelism());
    OperatorStateWriter lists = new OperatorStateWriter(plan);
    // The spill file lies beside the result, as a temporary folder is often small.
    try (KeyedWriter keyed = new KeyedWriter(plan, newFile())) {
      for (StateFile file : plan.saved().keyedFiles().values()) {
        read(file, keyed);
      }
      for (int subtask = 0; subtask < plan.parallelism(); subtask++) {
        OperatorSubtaskState.Builder state = OperatorSubtaskState.builder();
        if (!keyed.routes.isEmpty()) {
          state.setManagedKeyedState(keyed.finish(subtask, newFile()));
        }
        if (plan.saved().operatorFiles().containsKey(subtask)) {
          read(plan.saved().operatorFiles().get(subtask), lists);
          if (!lists.routes.isEmpty()) {
            state.setManagedOperatorState(lists.finish(newFile()));
          }
        }
        operator.putState(subtask, state.build());
      }
      writers.put(plan, List.of(keyed, lists));
      for (StateWriter writer : writers.get(plan)) {
        writer.refusals.forEach(
            (state, why) -> refusals.add(Planner.refusal(plan.label(), state, why)));
      }
    }
    plan.coordinator()
        .get()
        .map(bytes -> new ByteStreamStateHandle(UUID.randomUUID().toString(), bytes))
        .ifPresent(operator::setCoordinatorState);
    operators.add(operator);
  }

  void markFinished(GraphNode node, StreamNode settings) {
    int parallelism = settings.getParallelism();
    int most =
        settings.getMaxParallelism() > 0
            ? settings.getMaxParallelism()
            : KeyGroupRangeAssignment.computeDefaultMaxParallelism(parallelism);
    operators.add(
        new FullyFinishedOperatorState(name(node), node.uid, id(node), parallelism, most));
  }

  /** The old checkpoint's number is kept, as sinks order their pending commits by it. */
  List<Report.Row> finish(long checkpointId) throws IOException {
    if (!refusals.isEmpty()) {
      throw new Report.Stop(Report.Ending.REFUSED, refusals);
    }
    try (OutputStream file =
        new BufferedOutputStream(Files.newOutputStream(out.resolve(Savepoint.METADATA)))) {
      Checkpoints.storeCheckpointMetadata(
          new CheckpointMetadata(checkpointId, operators, List.of()), file);
    }
    Map<String, SavedOperator> written = new HashMap<>();
    Savepoint.read(out, scratch).operators().forEach(each -> written.put(each.id(), each));
    List<Report.Row> rows = new ArrayList<>();
    for (Map.Entry<OperatorPlan, List<StateWriter>> entry : writers.entrySet()) {
      OperatorPlan plan = entry.getKey();
      Recount recount = new Recount(plan, written.get(id(plan.successor()).toHexString()));
      for (StateWriter writer : entry.getValue()) {
        writer.routes.forEach(r -> rows.add(row(plan, r, writer.count(r), recount.of(r))));
      }
    }
    return rows;
  }

  private Report.Row row(OperatorPlan plan, Route route, Report.Count before, Report.Count after) {
    String state = route.from().name();
    if (!before.equals(after)) {
      throw refused(plan, state, "the old savepoint has " + before + ", the new one " + after);
    }
    return new Report.Row(plan.name(), state, route.from().kind().toString(), before, after);
  }

  private void read(StateFile file, StateWriter writer) throws IOException {
    if (writer.routes.isEmpty() && writer.plan.mustBeEmpty().isEmpty()) {
      return;
    }
    try {
      oldJob.read(file, writer.plan.skipped(), writer);
    } catch (Replies.Failure e) {
      throw refused(writer.plan, e.state.isEmpty() ? "all" : e.state, e.getMessage());
    }
  }

  private Report.Stop refused(OperatorPlan plan, String state, String reason) {
    refusals.add(Planner.refusal(plan.label(), state, reason));
    return new Report.Stop(Report.Ending.REFUSED, refusals);
  }

  private Path newFile() {
    return out.resolve(UUID.randomUUID().toString());
  }

  private static OperatorID id(GraphNode node) {
    return new OperatorID(StringUtils.hexStringToByte(node.id));
  }

  private static String name(GraphNode node) {
    return node.name.isEmpty() ? null : node.name;
  }
}
