package rosetta.core.run;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.core.execution.JobClient;
import rosetta.core.output.Destination;

/** A submitted job. */
public record RunningJob(JobClient client, Destination destination) {
  public RunSummary await() throws IOException, InterruptedException, ExecutionException {
    JobExecutionResult result = null;
    try {
      result = client.getJobExecutionResult().get();
    } finally {
      destination.finish(result != null);
    }
    return RunSummary.of(result);
  }
}
