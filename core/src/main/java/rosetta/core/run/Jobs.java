package rosetta.core.run;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;

/** Ways to end a job. Whoever awaits the job learns how it went. */
final class Jobs {
  /** Flink takes no savepoint until every task runs. */
  private static final Duration TIME_TO_DEPLOY = Duration.ofSeconds(20);

  private static final long RETRY_MILLIS = 100;

  private Jobs() {}

  /** False also if the cluster cannot be asked. */
  static boolean hasEnded(JobClient job) {
    return job.getJobStatus()
        .handle((status, unreachable) -> status != null && status.isGloballyTerminalState())
        .join();
  }

  /**
   * Stops the job with a savepoint, or cancels it if it takes none.
   *
   * @param drain whether the input ends here, which closes the open windows
   */
  static void stop(JobClient job, boolean drain, String savepoints) throws InterruptedException {
    long deadline = System.nanoTime() + TIME_TO_DEPLOY.toNanos();
    while (!succeeds(job.stopWithSavepoint(drain, savepoints, SavepointFormatType.NATIVE))
        && !hasEnded(job)) {
      if (System.nanoTime() - deadline > 0) {
        cancel(job);
        return;
      }
      Thread.sleep(RETRY_MILLIS);
    }
  }

  static void cancel(JobClient job) throws InterruptedException {
    succeeds(job.cancel());
  }

  private static boolean succeeds(Future<?> request) throws InterruptedException {
    try {
      request.get();
      return true;
    } catch (ExecutionException refused) {
      return false;
    }
  }
}
