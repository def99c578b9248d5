package rosetta.javaexamples.interop;

/** The state of both twins. A savepoint holds the name of this class, so it must stay the same. */
public record Tally(String id, long count, double highest) {}
