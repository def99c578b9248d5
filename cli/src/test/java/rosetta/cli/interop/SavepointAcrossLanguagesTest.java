package rosetta.cli.interop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.ExceptionUtils;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rosetta.core.catalogue.Language;
import rosetta.core.output.Destination;
import rosetta.core.output.Format;
import rosetta.core.output.StreamDestination;
import rosetta.core.run.Results;
import rosetta.core.run.Run;

@Timeout(300)
class SavepointAcrossLanguagesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"JAVA, SCALA", "SCALA, JAVA"})
  void oneTwinContinuesTheOther(Language first, Language second) throws Exception {
    String savepoint = savepointAfter(first, "a,1,35.8\na,2,32\nb,3,15.4\n");
    Path rest = Files.writeString(folder.resolve("rest.csv"), "a,4,29.7\nb,5,16\nc,6,1\n");

    Run run = Results.parse("interop-savepoint", "--input", "" + rest, "--parallelism", "3");
    Path results = folder.resolve("results.csv");
    Destination destination = csv(Files.newOutputStream(results));
    StreamGraph graph = run.plan(second.load(run.job()), destination);
    graph.setSavepointRestoreSettings(SavepointRestoreSettings.forPath(savepoint, false));
    Results.sharedCluster().submit(graph).getJobExecutionResult().get();
    destination.finish(true);

    assertThat(Files.readAllLines(results))
        .containsExactlyInAnyOrder("id,count,highest", "a,3,35.8", "b,2,16.0", "c,1,1.0");
  }

  /** The input is a socket that stays open, so the job is still running when its rows are out. */
  private String savepointAfter(Language language, String rows) throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        PipedInputStream printed = new PipedInputStream()) {
      String input = "socket://127.0.0.1:" + server.getLocalPort();
      Run run = Results.parse("interop-savepoint", "--input", input);
      Destination destination = csv(new PipedOutputStream(printed));
      JobClient job =
          run.start(language.load(run.job()), destination, Results.sharedCluster()).client();
      try (Socket open = server.accept()) {
        open.getOutputStream().write(("id,timestamp,temperature\n" + rows).getBytes(UTF_8));
        assertThat(new BufferedReader(new InputStreamReader(printed, UTF_8)).lines().limit(4))
            .containsExactlyInAnyOrder("id,count,highest", "a,1,35.8", "a,2,35.8", "b,1,15.4");
        return stop(job);
      } finally {
        destination.finish(false);
      }
    }
  }

  /** Rows can be out before the JobManager has heard that the tasks run; until then it refuses. */
  private String stop(JobClient job) throws Exception {
    while (true) {
      try {
        return job.stopWithSavepoint(
                false, folder.toUri().toString(), SavepointFormatType.CANONICAL)
            .get();
      } catch (ExecutionException e) {
        if (ExceptionUtils.findThrowableWithMessage(
                e, "Not all required tasks are currently running")
            .isEmpty()) {
          throw e;
        }
      }
    }
  }

  private static Destination csv(OutputStream out) {
    return new StreamDestination(out, Format.CSV, Results.sharedCluster().newDelivery(), true);
  }
}
