package rosetta.migration.savepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rosetta.migration.testing.Call;
import rosetta.migration.testing.LegacyJob;
import rosetta.migration.testing.RunningJob;

/** State whose objects would not fit in the heap streams through. {@code -Dkeys} scales it. */
class LargeSavepointIT {
  private static final String MAIN = "legacy.ManyKeys";
  private static final int KEYS = Integer.getInteger("keys", 700_000);
  private static final String HEAP = System.getProperty("heap", "128m");

  @Test
  void everyKeyFindsItsValueAgain(@TempDir Path folder) throws Exception {
    LegacyJob job = LegacyJob.assorted();
    Path saved;
    try (RunningJob old = job.old().start(MAIN, 2, 2 * KEYS, KEYS)) {
      saved = old.savepointAtPause(folder);
    }

    Path converted = folder.resolve("converted");
    long start = System.nanoTime();
    Call call = job.convert(saved, converted, MAIN, "--heap", HEAP, "--", "" + 2 * KEYS, "-1");
    System.out.printf("%sConverted in %.1f s.%n", call.out(), (System.nanoTime() - start) / 1e9);

    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.out().replace(",", ""))
        .containsPattern("many +state +value( +" + KEYS + "){4}");
    assertThat(job.migrated().from(converted).run(MAIN, 3, 2 * KEYS, -1))
        .containsExactly("row found " + KEYS);
  }
}
