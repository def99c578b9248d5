package rosetta.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rosetta.benchmarks.peers.SqlPeer;
import rosetta.benchmarks.peers.TunedReduce;
import rosetta.benchmarks.peers.TutorialForm;
import rosetta.benchmarks.peers.TutorialReduce;
import rosetta.benchmarks.peers.TutorialSliding;
import rosetta.core.catalogue.Catalogue;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;

/** A race is fair only if the peers do the same work, and the digest can tell. */
class PeersIT {
  private final JobSpec reduce = Catalogue.find("sensor-reduce");
  private final JobSpec sliding = Catalogue.find("window-sliding");

  @TempDir Path work;

  @Test
  void thePeersWriteWhatTheCatalogueJobsWrite() throws Exception {
    new Inputs(30_000, 50).write(reduce, work);
    String input = work.resolve("readings").toString();

    TutorialReduce.main("2", input, work + "/reduce");
    SqlPeer.main("reduce", "1", input, work + "/reduce-sql");
    TunedReduce.main("CHAIN_ACROSS_KEY_BY", input, work + "/reduce-tuned");
    TutorialForm.main("sensor-reduce", work.toString(), work + "/reduce-form");
    TutorialForm.main("sensor-min-by", work.toString(), work + "/another-job");
    TutorialSliding.main("2", input, work + "/sliding");
    SqlPeer.main("sliding", "1", input, work + "/sliding-sql");

    Digest reduced = digest(reduce, "sensor-reduce", "--input=" + input);
    assertThat(List.of("reduce", "reduce-sql", "reduce-tuned", "reduce-form", "another-job"))
        .map(peer -> Digest.of(reduce, work.resolve(peer)).matches(reduced))
        .containsExactly(true, true, true, true, false);
    Digest windows =
        digest(sliding, "window-sliding", "--input=" + input, "--size=60s", "--slide=10s");
    assertThat(List.of("sliding", "sliding-sql"))
        .map(peer -> Digest.of(sliding, work.resolve(peer)).matches(windows))
        .containsExactly(true, true);
  }

  private Digest digest(JobSpec job, String... call) throws Exception {
    Path results = work.resolve(job.name());
    Files.write(
        Files.createDirectories(results.resolve("main")).resolve("part-0"),
        Results.of(Language.JAVA, call).rows());
    return Digest.of(job, results);
  }
}
