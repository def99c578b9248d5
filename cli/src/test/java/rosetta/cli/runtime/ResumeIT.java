package rosetta.cli.runtime;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** RocksDB makes these runs last for a hundred checkpoints or so. */
class ResumeIT {
  private static final String SLOWLY = " --state-backend rocksdb --checkpoint-interval 50ms";

  @TempDir Path folder;

  @Test
  void aRunThatWasKilledAndThenStoppedEqualsAnUndisturbedOne() throws Exception {
    List<String> readings = Rows.readings(600_000);
    Files.write(folder.resolve("in.csv"), readings);
    Path results = folder.resolve("o%20ut/main");
    String call =
        "window-sliding --lang scala --parallelism 2 --input in.csv --output o%20ut" + SLOWLY;

    try (Command run = Command.run(folder, call)) {
      run.runsUntil(() -> !Rows.committed(results).isEmpty());
      run.kill();
    }
    assertThat(Command.refusal(folder, call)).contains("unfinished run", "--resume");
    assertThat(Command.refusal(folder, call + " --resume --size 20s"))
        .contains("--size was 10s, not 20s");
    long parts = finishedParts(results);
    try (Command run = Command.run(folder, call + " --resume")) {
      run.runsUntil(() -> finishedParts(results) > parts + 2);
      assertThat(run.stop().err()).contains("Stopped", "--resume");
    }
    try (Command run = Command.run(folder, call + " --resume")) {
      assertThat(run.endsWith(0).err()).startsWith("600,000 rows read");
    }

    Rows.assertSameForEachKey(
        Rows.committed(results), Rows.undisturbed("window-sliding", readings, folder));
    assertThat(Rows.names(results.getParent())).containsExactly("main");
    assertThat(Rows.names(results)).allMatch(name -> name.startsWith("part-"));
    assertThat(Command.refusal(folder, call + " --resume")).contains("nothing to resume");
  }

  @Test
  void aBadRowCanBeSkippedOnResumingButTheInputMayNotChange() throws Exception {
    List<String> readings = Rows.readings(400_000);
    Path input = Files.write(folder.resolve("in.csv"), readings);
    Files.writeString(input, "sensor_1,1800000000,warm\n", APPEND);
    String call = "sensor-min --input in.csv --output out" + SLOWLY;

    // With nothing written yet, resuming starts from the beginning.
    assertThat(Command.refusal(folder, call + " --resume"))
        .contains("line 400001", "incomplete", "--resume");
    Path original = Files.move(input, folder.resolve("original.csv"));
    Files.write(input, readings);
    assertThat(Command.refusal(folder, call + " --resume")).contains("has changed");
    assertThat(Command.refusal(folder, call.replace("sensor-min", "sensor-min-by") + " --resume"))
        .contains("job was sensor-min");
    assertThat(original.toFile().renameTo(input.toFile())).isTrue();
    try (Command run = Command.run(folder, call + " --resume --skip-bad-rows")) {
      assertThat(run.endsWith(0).err()).contains("400,000 written, 0 late, 1 rejected");
    }

    Rows.assertSameForEachKey(
        Rows.committed(folder.resolve("out/main")),
        Rows.undisturbed("sensor-min", readings, folder));
  }

  private static long finishedParts(Path results) {
    return Rows.names(results).stream().filter(name -> name.startsWith("part-")).count();
  }
}
