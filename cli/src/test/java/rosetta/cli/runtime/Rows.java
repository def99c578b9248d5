package rosetta.cli.runtime;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;

/** Sensor readings going in, and results coming out, as lines of CSV. */
final class Rows {
  static final long START = 1_700_000_000;

  private Rows() {}

  /** In time order, ten a second, from twenty sensors. */
  static List<String> readings(int count) {
    Random random = new Random(count);
    return IntStream.range(0, count)
        .mapToObj(
            row ->
                "sensor_"
                    + random.nextInt(20)
                    + ","
                    + (START + row / 10)
                    + ","
                    + random.nextInt(500) / 10.0)
        .toList();
  }

  /** What a run gives that reads the rows from a file and meets no trouble. */
  static List<String> undisturbed(String job, List<String> rows, Path folder) throws Exception {
    Path file = Files.write(Files.createTempFile(folder, ".undisturbed", ".csv"), rows);
    return Results.of(Language.JAVA, job, "--input", file.toString()).rows();
  }

  /** The rows of an output's finished parts, in name order. */
  static List<String> committed(Path output) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String name : names(output)) {
      if (name.startsWith("part-")) {
        Files.readAllLines(output.resolve(name)).stream().skip(1).forEach(rows::add);
      }
    }
    return rows;
  }

  static List<String> names(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::getName)
        .sorted()
        .toList();
  }

  static void assertSameForEachKey(List<String> actual, List<String> expected) {
    assertThat(actual.size()).isEqualTo(expected.size()).isPositive();
    Map<String, List<String>> actualByKey = byKey(actual);
    // Compared by hand, since a failure would otherwise print every row.
    byKey(expected)
        .forEach((key, rows) -> assertThat(rows.equals(actualByKey.get(key))).as(key).isTrue());
  }

  private static Map<String, List<String>> byKey(List<String> rows) {
    return rows.stream().collect(groupingBy(row -> row.substring(0, row.indexOf(','))));
  }
}
