package rosetta.cli.state;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static rosetta.cli.basics.InputFile.row;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.cli.basics.InputFile;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;
import rosetta.javaexamples.sensors.SensorReading;

/** 1,000 seeded rows, out of order and with ties, against plain calculations, on three subtasks. */
class ShuffledInputTest {
  private final Random random = new Random(7);
  private final List<SensorReading> readings =
      IntStream.range(0, 1000)
          .mapToObj(
              index ->
                  new SensorReading(
                      "s" + random.nextInt(7),
                      index / 2 + random.nextInt(60),
                      random.nextInt(60) - 10))
          .toList();

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Language.class)
  void timersReportEverySilence(Language language) throws Exception {
    List<String> silences = new ArrayList<>();
    for (List<SensorReading> sensor : eachSensorInTimeOrder()) {
      for (int index = 0; index < sensor.size(); index++) {
        SensorReading heard = sensor.get(index);
        if (index + 1 == sensor.size()
            || sensor.get(index + 1).timestamp() > heard.timestamp() + 5) {
          silences.add(row(heard.id(), heard.timestamp(), heard.timestamp() + 5));
        }
      }
    }

    assertThat(run(language, "state-timers").rows()).containsExactlyInAnyOrderElementsOf(silences);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void thePatternFindsEveryHotPair(Language language) throws Exception {
    List<String> pairs = new ArrayList<>();
    for (List<SensorReading> sensor : eachSensorInTimeOrder()) {
      for (int index = 1; index < sensor.size(); index++) {
        SensorReading first = sensor.get(index - 1);
        SensorReading second = sensor.get(index);
        if (Math.min(first.temperature(), second.temperature()) > 30
            && second.timestamp() - first.timestamp() < 5) {
          pairs.add(row(first.id(), first.timestamp(), second.timestamp()));
        }
      }
    }

    assertThat(run(language, "cep-pattern").rows())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(pairs);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void theTopTwoBreakTiesById(Language language) throws Exception {
    List<String> ranks = new ArrayList<>();
    readings.stream()
        .sorted(
            Comparator.comparingDouble((SensorReading reading) -> -reading.temperature())
                .thenComparing(SensorReading::id))
        .collect(groupingBy(reading -> reading.timestamp() / 10 * 10))
        .forEach(
            (start, window) -> {
              List<String> ids =
                  window.stream().map(SensorReading::id).distinct().limit(2).toList();
              ids.forEach(id -> ranks.add(row(start, start + 10, ids.indexOf(id) + 1, id)));
            });

    assertThat(run(language, "window-top-n").outputs().get("main"))
        .map(cells -> String.join(",", cells.subList(0, 4)))
        .containsExactlyInAnyOrderElementsOf(ranks);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void lookUpsLoseNothingAndTheOrderedOnesKeepTheirOrder(Language language) throws Exception {
    List<String> located = lines().map(line -> line + ",unknown").toList();

    Results results = run(language, "async-lookup");

    assertThat(results.rows("ordered")).isEqualTo(located);
    assertThat(results.rows("unordered")).containsExactlyInAnyOrderElementsOf(located);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void everyRowIsInAWindowOrLate(Language language) throws Exception {
    Results results = run(language, "window-lateness");

    // A window's last firing replaces those before it.
    var lastCounts = new HashMap<List<String>, Integer>();
    results
        .outputs()
        .get("main")
        .forEach(cells -> lastCounts.put(cells.subList(0, 2), Integer.valueOf(cells.get(3))));
    int inWindows = lastCounts.values().stream().mapToInt(Integer::intValue).sum();
    assertThat(results.rows("late")).isNotEmpty().hasSize(readings.size() - inWindows);
  }

  private Collection<List<SensorReading>> eachSensorInTimeOrder() {
    return readings.stream()
        .sorted(comparingLong(SensorReading::timestamp))
        .collect(groupingBy(SensorReading::id))
        .values();
  }

  private Stream<String> lines() {
    return readings.stream()
        .map(reading -> row(reading.id(), reading.timestamp(), reading.temperature()));
  }

  private Results run(Language language, String job) throws Exception {
    return Results.of(
        language, job, "--parallelism", "3", "--input", InputFile.of(folder, lines().toList()));
  }
}
