package rosetta.javaexamples.windows;

/** One sensor's temperatures from {@code start} until just before {@code end}, in epoch seconds. */
public record WindowSummary(
    String id, long start, long end, long count, double min, double max, double mean) {}
