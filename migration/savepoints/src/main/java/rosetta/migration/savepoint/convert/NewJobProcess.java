package rosetta.migration.savepoint.convert;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.graph.StreamGraph;
import rosetta.migration.savepoint.format.Savepoint;
import rosetta.migration.savepoint.format.UnreadableSavepoint;
import rosetta.migration.savepoint.reader.CannotCarry;
import rosetta.migration.savepoint.reader.GraphNode;
import rosetta.migration.savepoint.reader.JavaSerialization;
import rosetta.migration.savepoint.reader.JobCapture;

/** Runs on the new job's class path. It takes an order from one file and reports to another. */
public final class NewJobProcess {
  private final Order order;
  private final Path reportFile;

  private interface Step {
    void run() throws IOException;
  }

  private NewJobProcess(Order order, Path reportFile) {
    this.order = order;
    this.reportFile = reportFile;
  }

  public static void main(String[] args) throws IOException {
    Order order = (Order) JavaSerialization.read(Files.readAllBytes(Path.of(args[0])));
    NewJobProcess process = new NewJobProcess(order, Path.of(args[1]));
    process.reportingFailure(process::start);
  }

  private void start() throws IOException {
    Savepoint savepoint = Savepoint.read(Path.of(order.savepoint()), Path.of(order.scratch()));
    if (savepoint.isOfFlink2()) {
      throw Report.Stop.wrongInput(order.savepoint() + " is already a savepoint of Flink 2.");
    }
    try (OldJob oldJob = OldJob.fitting(savepoint, order)) {
      int parallelism = order.parallelism() > 0 ? order.parallelism() : oldJob.parallelism();
      JobCapture.run(
          order.mainClass(),
          order.args(),
          parallelism,
          graph -> reportingFailure(() -> convert(savepoint, oldJob, graph, parallelism)),
          what -> report(Report.Stop.wrongInput("The new job " + what).report));
    }
  }

  private void convert(Savepoint savepoint, OldJob oldJob, StreamGraph graph, int parallelism)
      throws IOException {
    Planner planner = new Planner(oldJob, graph, order.dropped());
    List<OperatorPlan> plans = planner.plan(savepoint);
    SavepointBuilder builder =
        new SavepointBuilder(oldJob, Path.of(order.out()), Path.of(order.scratch()));
    for (OperatorPlan plan : plans) {
      builder.carry(plan);
    }
    for (GraphNode node : planner.finished(savepoint)) {
      builder.markFinished(node, graph.getStreamNode(node.number));
    }
    List<Report.Row> rows = builder.finish(savepoint.metadata().getCheckpointId());
    List<String> notes = new ArrayList<>(planner.notes());
    if (plans.stream().anyMatch(plan -> plan.successor().uid == null)) {
      notes.add(
          "Some operators have no uid, so their ids depend on how Flink chains them. They were"
              + " computed for a default parallelism of "
              + parallelism
              + ". If Flink cannot map their state at another, convert with --parallelism.");
    }
    report(new Report(Report.Ending.CONVERTED, rows, notes));
  }

  private void reportingFailure(Step step) {
    try {
      step.run();
    } catch (Report.Stop stop) {
      report(stop.report);
    } catch (UnreadableSavepoint e) {
      report(Report.Stop.wrongInput(e.getMessage()).report);
    } catch (IOException e) {
      // With no report, the command quotes standard error, where the job's own last words are.
      System.err.println(
          e instanceof EOFException ? "the old job's process ended" : e.getMessage());
    } catch (OutOfMemoryError e) {
      System.err.println("a single value or a subtask's operator state is too large; raise --heap");
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      System.err.println(CannotCarry.reason(e));
      Stream.of(e.getStackTrace())
          .filter(frame -> frame.getClassName().startsWith("rosetta."))
          .limit(3)
          .forEach(frame -> System.err.println("in " + frame));
    }
  }

  private void report(Report report) {
    try {
      Files.write(reportFile, JavaSerialization.write(report));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
