package rosetta.cli.sensors;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** The sensor and window jobs without Flink, written for plainness rather than speed. */
final class PlainCalculation {
  record Reading(String id, long time, double temperature) {
    List<Object> cells() {
      return List.of(id, (double) time, temperature);
    }
  }

  private PlainCalculation() {}

  static List<List<Object>> rolling(List<Reading> readings, BinaryOperator<Reading> step) {
    Map<String, Reading> soFar = new HashMap<>();
    return readings.stream().map(next -> soFar.merge(next.id(), next, step).cells()).toList();
  }

  static List<List<Object>> sliding(List<Reading> readings, int size, int slide) {
    List<List<Object>> windows = new ArrayList<>();
    for (List<Reading> sensor : bySensorInTimeOrder(readings)) {
      Map<Long, List<Reading>> byStart = new TreeMap<>();
      for (Reading reading : sensor) {
        for (long start = reading.time() - size + 1; start <= reading.time(); start++) {
          if (start % slide == 0) {
            byStart.computeIfAbsent(start, none -> new ArrayList<>()).add(reading);
          }
        }
      }
      byStart.forEach((start, rows) -> windows.add(summary(rows, start, start + size)));
    }
    return windows;
  }

  static List<List<Object>> sessions(List<Reading> readings, int gap) {
    List<List<Object>> sessions = new ArrayList<>();
    for (List<Reading> sensor : bySensorInTimeOrder(readings)) {
      int first = 0;
      for (int last = 0; last < sensor.size(); last++) {
        long end = sensor.get(last).time() + gap;
        if (last + 1 == sensor.size() || sensor.get(last + 1).time() > end) {
          sessions.add(summary(sensor.subList(first, last + 1), sensor.get(first).time(), end));
          first = last + 1;
        }
      }
    }
    return sessions;
  }

  private static Iterable<List<Reading>> bySensorInTimeOrder(List<Reading> readings) {
    return readings.stream()
        .sorted(Comparator.comparingLong(Reading::time))
        .collect(Collectors.groupingBy(Reading::id))
        .values();
  }

  private static List<Object> summary(List<Reading> rows, long start, long end) {
    DoubleSummaryStatistics stats =
        rows.stream().mapToDouble(Reading::temperature).summaryStatistics();
    double exactSum =
        rows.stream()
            .map(row -> new BigDecimal(row.temperature()))
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .doubleValue();
    return List.of(
        rows.get(0).id(),
        (double) start,
        (double) end,
        (double) rows.size(),
        stats.getMin(),
        stats.getMax(),
        exactSum / rows.size());
  }
}
