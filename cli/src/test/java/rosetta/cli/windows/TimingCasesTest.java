package rosetta.cli.windows;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.cli.basics.InputFile;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;

/**
 * Every event-time window job in each timing case. Watermarks follow the data, so a file with a
 * bound is a script of rows and watermarks. One run plays all cases, each in its own 100 seconds.
 */
class TimingCasesTest {
  private static final long EPOCH = 1_600_000_000;

  /** With a bound of 2 s. Each row's temperature is its time. */
  private enum Case {
    ON_TIME(List.of(1, 5, 12), ""),
    OUT_OF_ORDER(List.of(5, 4, 12), ""),
    LATE_BUT_WITHIN_THE_BOUND(List.of(5, 11, 9), ""),
    TOO_LATE(List.of(5, 13, 9), "9"),
    ON_A_BOUNDARY(List.of(9, 12, 10), "");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Integer> times;

    final String late;

    Case(List<Integer> times, String late) {
      this.times = times;
      this.late = late;
    }

    long zero() {
      return EPOCH + 100L * List.of(values()).indexOf(this);
    }
  }

  private static final String TUMBLING = "0:2 10:1 | 0:2 10:1 | 0:2 10:1 | 0:1 10:1 | 0:1 10:2";
  private static final String SLIDING =
      "-5:1 0:2 5:2 10:1 | -5:1 0:2 5:2 10:1 | 0:2 5:3 10:1 | 0:1 5:2 10:1 | 0:1 5:3 10:2";
  private static final String SESSIONS = "1:2 12:1 | 4:2 12:1 | 5:3 | 5:1 13:1 | 9:3";

  /** For each case in turn, an output's rows as the window's start and one more column. */
  private record Expectation(String call, String output, String column, String windows) {}

  private static final List<Expectation> EXPECTATIONS =
      List.of(
          new Expectation("window-tumbling", "main", "count", TUMBLING),
          new Expectation("window-all", "main", "count", TUMBLING),
          new Expectation("window-incremental", "aggregated", "count", TUMBLING),
          new Expectation("window-state", "process", "values", TUMBLING),
          new Expectation("window-triggers --size=10s", "default", "count", TUMBLING),
          new Expectation("window-sliding", "main", "count", SLIDING),
          new Expectation("window-sliding-sliced", "main", "count", SLIDING),
          new Expectation("window-session", "main", "count", SESSIONS),
          new Expectation(
              "window-session-dynamic --threshold=8 --hot-gap=1s",
              "main",
              "count",
              "1:2 12:1 | 4:2 12:1 | 5:2 11:1 | 5:1 13:1 | 9:2 12:1"),
          new Expectation(
              "window-early-trigger --size=10s --threshold=8",
              "fire",
              "count",
              "10:1 0:2 10:1 | 10:1 0:2 10:1 | 10:1 0:2 0:2 10:1 | 10:1 0:1 10:1 | 0:1 10:1 0:1 10:2 10:2"),
          new Expectation(
              "window-evictors --size=10s --count=1",
              "count",
              "max",
              "0:5.0 10:12.0 | 0:4.0 10:12.0 | 0:9.0 10:11.0 | 0:5.0 10:13.0 | 0:9.0 10:10.0"),
          new Expectation(
              "window-top-n",
              "main",
              "max",
              "0:5.0 10:12.0 | 0:5.0 10:12.0 | 0:9.0 10:11.0 | 0:5.0 10:13.0 | 0:9.0 10:12.0"));

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicContainer> eachJobInEachCase() throws Exception {
    List<DynamicContainer> tests = new ArrayList<>();
    for (Expectation expected : EXPECTATIONS) {
      for (Language language : Language.values()) {
        Results results = play(language, expected.call() + " --out-of-orderness=2s");
        List<String> windows = List.of(expected.windows().split(" \\| ", -1));
        tests.add(
            DynamicContainer.dynamicContainer(
                expected.call() + " in " + language,
                Stream.of(Case.values())
                    .map(
                        timing ->
                            DynamicTest.dynamicTest(
                                timing.name(),
                                () -> {
                                  assertThat(windows(results, expected, timing))
                                      .as("%s in %s, %s", expected.call(), language, timing)
                                      .isEqualTo(
                                          windows.get(List.of(Case.values()).indexOf(timing)));
                                  assertThat(late(results, timing)).isEqualTo(timing.late);
                                }))));
      }
    }
    return tests.stream();
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void withoutABoundNoRowOfAFileIsLate(Language language) throws Exception {
    Expectation tumbling = EXPECTATIONS.get(0);

    assertThat(windows(play(language, tumbling.call()), tumbling, Case.TOO_LATE))
        .isEqualTo("0:2 10:1");
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void aWindowsResultsAreStampedWithItsLastMillisecondAndAheadOfTheWatermark(Language language)
      throws Exception {
    Results results = play(language, "window-watermarks --out-of-orderness=2s");

    assertThat(results.rows("late")).hasSize(1);
    assertThat(results.rows("before")).hasSize(14);
    assertThat(results.outputs().get("after"))
        .hasSize(10)
        .allSatisfy(
            row -> {
              assertThat(row.get(1)).endsWith("9999");
              assertThat(Long.parseLong(row.get(2))).isLessThan(Long.parseLong(row.get(1)));
            });
  }

  private Results play(Language language, String call) throws Exception {
    List<String> script =
        Stream.of(Case.values())
            .flatMap(
                timing ->
                    timing.times.stream()
                        .map(time -> InputFile.row("s", timing.zero() + time, time)))
            .toList();
    List<String> arguments = new ArrayList<>(List.of(call.split(" ", -1)));
    arguments.add("--input=" + InputFile.of(folder, script));
    return Results.of(language, arguments.toArray(String[]::new));
  }

  private static String windows(Results results, Expectation expected, Case timing) {
    List<String> columns =
        Results.parse(expected.call().split(" ", -1)).job().outputs().stream()
            .filter(output -> output.name().equals(expected.output()))
            .findFirst()
            .orElseThrow()
            .columns();
    List<String> windows = new ArrayList<>();
    for (List<String> row : results.outputs().get(expected.output())) {
      long start = Long.parseLong(row.get(columns.indexOf("start"))) - timing.zero();
      if (Math.abs(start) < 50) {
        windows.add(start + ":" + row.get(columns.indexOf(expected.column())));
      }
    }
    return String.join(" ", windows);
  }

  private static String late(Results results, Case timing) {
    return results.outputs().get("late").stream()
        .map(row -> Long.parseLong(row.get(1)) - timing.zero())
        .filter(time -> Math.abs(time) < 50)
        .map(String::valueOf)
        .collect(joining(" "));
  }
}
