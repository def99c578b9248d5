package rosetta.javaexamples.windows;

/** One sensor's temperatures from {@code start} until just before {@code end}, in epoch seconds. */
public record WindowSummary(
    String id, long start, long end, long count, double min, double max, double mean) {

  /** From Flink's times, which are milliseconds. */
  static WindowSummary of(String id, long start, long end, Stats stats) {
    return new WindowSummary(
        id, start / 1000, end / 1000, stats.count(), stats.min(), stats.max(), stats.mean());
  }
}
