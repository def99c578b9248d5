package rosetta.core.run;

import java.util.Optional;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.graph.StreamGraph;
import rosetta.core.ends.OwnEnds;
import rosetta.core.output.Destination;

/** A submitted job. */
public record RunningJob(JobClient client, Destination destination, OwnEnds ends, Cluster cluster) {
  public RunSummary await() throws Exception {
    RunSummary summary = null;
    try (ends) {
      summary = RunSummary.of(client.getJobExecutionResult().get()).plus(atOwnEnds());
    } finally {
      destination.finish(summary != null);
    }
    return summary;
  }

  /** The rows that the job read and wrote by itself. */
  private RunSummary atOwnEnds() throws Exception {
    RunSummary read = new RunSummary(ends.linesRead(), 0, 0, 0);
    Optional<StreamGraph> readBack = ends.readBack();
    return readBack.isEmpty()
        ? read
        : read.plus(RunSummary.of(cluster.submit(readBack.get()).getJobExecutionResult().get()));
  }
}
