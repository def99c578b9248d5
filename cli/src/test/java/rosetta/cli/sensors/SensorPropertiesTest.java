package rosetta.cli.sensors;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import rosetta.cli.sensors.PlainCalculation.Reading;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;

/** Both languages against a plain calculation, on few keys and values, so that ties are common. */
@PropertyDefaults(tries = 6, shrinking = ShrinkingMode.OFF)
class SensorPropertiesTest {
  @Provide
  Arbitrary<List<Reading>> readings() {
    Arbitrary<List<Reading>> unsorted =
        Combinators.combine(
                Arbitraries.of("a", "b", "sensor 3", "温度", "Ω"),
                Arbitraries.longs()
                    .between(-40, 300)
                    .withDistribution(RandomDistribution.uniform()),
                Arbitraries.integers().between(-20, 20).map(step -> step * 17 / 10.0))
            .as(Reading::new)
            .list()
            .ofMinSize(100)
            .ofMaxSize(300);
    // In time order there is no lag, so watermarks close windows as early as they can.
    return Arbitraries.oneOf(
        unsorted,
        unsorted.map(
            rows -> rows.stream().sorted(Comparator.comparingLong(Reading::time)).toList()));
  }

  @Property(seed = "1")
  void rollingJobs(@ForAll("readings") List<Reading> rows) throws Exception {
    assertInOrder(
        PlainCalculation.rolling(
            rows,
            (a, b) -> new Reading(a.id(), a.time(), Math.min(a.temperature(), b.temperature()))),
        rows,
        "sensor-min");
    assertInOrder(
        PlainCalculation.rolling(rows, (a, b) -> b.temperature() < a.temperature() ? b : a),
        rows,
        "sensor-min-by");
    assertInOrder(
        PlainCalculation.rolling(
            rows,
            (a, b) -> new Reading(a.id(), b.time(), Math.min(a.temperature(), b.temperature()))),
        rows,
        "sensor-reduce");
  }

  @Property(seed = "2")
  void splitAndConnect(@ForAll("readings") List<Reading> rows) throws Exception {
    double threshold = rows.get(0).temperature();
    Predicate<Reading> high = row -> row.temperature() > threshold;
    Map<String, Predicate<Reading>> outputs =
        Map.of("high", high, "low", high.negate(), "all", row -> true);

    inBothLanguages(
        rows,
        results ->
            outputs.forEach(
                (output, belongs) ->
                    assertThat(typed(results, output))
                        .containsExactlyInAnyOrderElementsOf(
                            rows.stream().filter(belongs).map(Reading::cells).toList())),
        "sensor-split",
        "--threshold=" + threshold);
    inBothLanguages(
        rows,
        results ->
            assertThat(typed(results, "main"))
                .containsExactlyInAnyOrderElementsOf(
                    rows.stream()
                        .map(
                            row ->
                                List.<Object>of(
                                    row.id(),
                                    row.temperature(),
                                    high.test(row) ? "warning" : "healthy"))
                        .toList()),
        "sensor-connect",
        "--threshold=" + threshold);
  }

  @Property(seed = "3")
  void fixedWindows(
      @ForAll("readings") List<Reading> rows,
      @ForAll @IntRange(min = 1, max = 30) int size,
      @ForAll @IntRange(min = 1, max = 12) int slide)
      throws Exception {
    assertInOrder(
        PlainCalculation.sliding(rows, size, size),
        rows,
        "window-tumbling",
        "--size=" + size + "s");
    for (String job : List.of("window-sliding", "window-sliding-sliced")) {
      assertInOrder(
          PlainCalculation.sliding(rows, size, slide),
          rows,
          job,
          "--size=" + size + "s",
          "--slide=" + slide + "s");
    }
  }

  @Property(seed = "4", tries = 10)
  void sessions(@ForAll("readings") List<Reading> rows, @ForAll @IntRange(min = 1, max = 9) int gap)
      throws Exception {
    assertInOrder(
        PlainCalculation.sessions(rows, gap), rows, "window-session", "--gap=" + gap + "s");
  }

  private static void assertInOrder(List<List<Object>> expected, List<Reading> rows, String... call)
      throws Exception {
    inBothLanguages(
        rows,
        results -> assertThat(byKey(typed(results, "main"))).as(call[0]).isEqualTo(byKey(expected)),
        call);
  }

  private static void inBothLanguages(List<Reading> rows, Consumer<Results> check, String... call)
      throws Exception {
    Path file = Files.createTempFile("readings", ".csv");
    try {
      Files.write(
          file,
          rows.stream().map(row -> row.id() + "," + row.time() + "," + row.temperature()).toList());
      List<String> arguments = new ArrayList<>(List.of(call));
      arguments.addAll(List.of("--input=" + file, "--parallelism=" + (1 + rows.size() % 3)));
      for (Language language : Language.values()) {
        check.accept(Results.of(language, arguments.toArray(String[]::new)));
      }
    } finally {
      Files.delete(file);
    }
  }

  private static Map<Object, List<List<Object>>> byKey(List<List<Object>> rows) {
    return rows.stream().collect(groupingBy(row -> row.get(0)));
  }

  private static List<List<Object>> typed(Results results, String output) {
    return results.outputs().get(output).stream()
        .map(
            row ->
                row.stream()
                    .<Object>map(cell -> cell.matches("-?\\d.*") ? Double.valueOf(cell) : cell)
                    .toList())
        .toList();
  }
}
