package rosetta.migration.migrator;

import static org.assertj.core.api.Assertions.assertThat;
import static rosetta.migration.migrator.Projects.write;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rosetta.migration.toolchain.ChildProcess;
import rosetta.migration.toolchain.FlinkRuntime;
import rosetta.migration.toolchain.Jvm;
import rosetta.migration.toolchain.Versions;
import rosetta.testkafka.KafkaBroker;

/** Migrated Java jobs do on Flink 2 what they did on Flink 1. */
class JavaJobsIT {
  private static final Duration LIMIT = Duration.ofMinutes(5);

  @TempDir static Path folder;
  private static Jvm migrated;

  @BeforeAll
  static void migrate() throws IOException {
    Path copy = folder.resolve("copy");
    Migrator.migrate(Projects.legacy("java"), Optional.empty()).writeCopy(copy);
    FlinkRuntime flink =
        FlinkRuntime.current(
            "org.apache.flink:flink-connector-kafka:" + Versions.KAFKA_CONNECTOR,
            "org.apache.flink:flink-connector-base:" + Versions.FLINK);
    List<Path> sources =
        List.of("flinkcompat", "shop/Totals.java", "shop/Relay.java", "shop/LookAlikes.java")
            .stream()
            .map(copy.resolve("src/main/java")::resolve)
            .toList();
    flink.compile(sources, folder.resolve("new")).orThrow();
    migrated = flink.jvm(folder.resolve("new"));
  }

  @Test
  void windowsOverATextFolderGiveTheSameRows() throws IOException {
    write(folder.resolve("input/orders.csv"), "a,1\nb,2\na,9\na,12\nb,3\nb,25\n");
    write(folder.resolve("input/_hidden.csv"), "hidden,30\n");
    write(folder.resolve("input/nested/more.csv"), "nested,30\n");
    List<String> args =
        List.of(
            "--input", folder.resolve("input").toString(),
            "--checkpoints", folder.resolve("checkpoints").toUri().toString(),
            "--prefix", "p");
    FlinkRuntime old = FlinkRuntime.legacy("1.10.2");
    Path source = Projects.legacy("java").resolve("src/main/java/shop/Totals.java");
    old.compile(List.of(source), folder.resolve("old")).orThrow();

    List<String> before =
        old.jvm(folder.resolve("old")).run("shop.Totals", args, LIMIT).orThrow("Old job").lines();
    List<String> after = migrated.run("shop.Totals", args, LIMIT).orThrow("New job").lines();

    assertThat(before)
        .containsExactlyInAnyOrder("(p07a) 0 2", "(p07b) 0 1", "(p07a) 10000 1", "(p07b) 20000 1");
    assertThat(after).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aKafkaJobResumesFromItsGroupsOffsets() throws Exception {
    try (KafkaBroker kafka = KafkaBroker.start()) {
      kafka.createTopic("orders", 1);
      kafka.createTopic("loud", 1);
      kafka.produce("orders", "seen", "tea", "milk");
      kafka.commitOffset("relay", "orders", 0, 1);

      try (ChildProcess job = migrated.start("shop.Relay", List.of(kafka.bootstrapServers()))) {
        assertThat(kafka.awaitCommitted("loud", 2)).as(job.err()).containsExactly("TEA", "MILK");
      }
    }
  }
}
