package rosetta.migration.savepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rosetta.migration.testing.Call;
import rosetta.migration.testing.Cluster;
import rosetta.migration.testing.Folders;
import rosetta.migration.testing.LegacyJob;
import rosetta.migration.testing.RunningJob;

/** A job that moves to Flink 2 half-way prints what it would have printed had it stayed. */
class ConvertIT {
  private static final String EVERY_STATE = "legacy.EveryState";
  private static final String FOLDS = "legacy.Folds";
  private static final int EVENTS = 400;
  private static final int PAUSE = 185;
  private static final int NO_PAUSE = -1;
  private static final Map<LegacyJob, List<String>> UNINTERRUPTED = new HashMap<>();

  @TempDir Path folder;
  private final List<String> rows = new ArrayList<>();

  @ParameterizedTest(name = "Flink {0}, {1} at parallelism {2}, to {3} at {4}")
  @CsvSource({
    "1.10.2, heap, 2, rocksdb, 3",
    "1.11.6, rocksdb, 3, heap, 2",
    "1.13.6, heap, 2, heap, 3",
    "1.20.3, rocksdb, 3, rocksdb, 2"
  })
  void everyKindOfStateAndKeyIsCarried(
      String flink, String oldBackend, int oldParallelism, String newBackend, int newParallelism)
      throws Exception {
    LegacyJob job = LegacyJob.on(flink, "common", "states");
    Path saved = runToPause(on(job.old(), oldBackend), EVERY_STATE, oldParallelism, PAUSE);
    Path converted = convert(job, saved, EVERY_STATE);
    rows.addAll(
        on(job.migrated(), newBackend)
            .from(converted)
            .run(EVERY_STATE, newParallelism, EVENTS, NO_PAUSE));

    assertSameAsUninterrupted(job, EVERY_STATE);
    assertThat(rows.stream().map(row -> row.split(" ", 3)[1]).distinct()).hasSize(20);
  }

  @Test
  void aCompressedSavepointIsConvertedAndThenSavedAndRestoredOnFlink2() throws Exception {
    LegacyJob job = LegacyJob.on("1.20.3", "common", "states");
    Path saved =
        runToPause(
            job.old().with("execution.checkpointing.snapshot-compression: true"),
            EVERY_STATE,
            1,
            PAUSE);
    Path converted = convert(job, saved, EVERY_STATE, "--parallelism", "2");
    // A savepoint must not depend on where it was written.
    Path moved = Files.move(converted, folder.resolve("moved"));
    Path second = runToPause(job.migrated().from(moved), EVERY_STATE, 2, PAUSE + 100);
    rows.addAll(job.migrated().withRocksDb().from(second).run(EVERY_STATE, 3, EVENTS, NO_PAUSE));

    assertSameAsUninterrupted(job, EVERY_STATE);
    assertThat(Call.savepoint("inspect", moved).out()).contains("a savepoint of Flink 2");
    assertThat(Call.savepoint("inspect", saved).out())
        .containsPattern(
            "by-place +map +Tuple2\\[String, Int] +Map\\[Place, List\\[Int]] +MapSerializer +48 .* yes")
        .containsPattern("ledger +value +Tuple2\\[String, Int] +Ledger +Kryo.* 28 .* yes")
        .containsPattern("position +operator list +- +Position .* 1 .* yes")
        .contains("Every state can be carried over");
  }

  @Test
  void foldsAreCarriedIntoWhatReplacesThem() throws Exception {
    LegacyJob job = LegacyJob.on("1.11.6", "common", "folds");
    Path converted = convert(job, runToPause(job.old(), FOLDS, 2, PAUSE), FOLDS);
    rows.addAll(job.migrated().from(converted).run(FOLDS, 3, EVENTS, NO_PAUSE));

    assertSameAsUninterrupted(job, FOLDS);
  }

  private Path runToPause(Cluster cluster, String main, int parallelism, int pause)
      throws Exception {
    try (RunningJob running = cluster.start(main, parallelism, EVENTS, pause)) {
      Path savepoint = running.savepointAtPause(folder.resolve("savepoints"));
      rows.addAll(running.rows());
      return savepoint;
    }
  }

  private Path convert(LegacyJob job, Path saved, String main, String... options) throws Exception {
    Map<Path, String> original = Folders.content(saved);
    Path out = folder.resolve("converted");
    List<String> more = new ArrayList<>(List.of(options));
    more.addAll(List.of("--", "" + EVENTS, "" + NO_PAUSE));

    Call call = job.convert(saved, out, main, more.toArray(String[]::new));

    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.out()).containsPattern("position +operator list +- +- +1 +1");
    assertThat(Folders.content(saved)).isEqualTo(original);
    assertThat(Path.of("opened")).as("what the job's open() writes").doesNotExist();
    return out;
  }

  private void assertSameAsUninterrupted(LegacyJob job, String main) throws Exception {
    if (!UNINTERRUPTED.containsKey(job)) {
      UNINTERRUPTED.put(job, job.old().run(main, 1, EVENTS, NO_PAUSE));
    }
    List<String> expected = UNINTERRUPTED.get(job);
    assertThat(expected).hasSizeGreaterThan(EVENTS);
    assertThat(rows.stream().sorted().toList()).isEqualTo(expected.stream().sorted().toList());
  }

  private static Cluster on(Cluster cluster, String backend) {
    return backend.equals("rocksdb") ? cluster.withRocksDb() : cluster;
  }
}
