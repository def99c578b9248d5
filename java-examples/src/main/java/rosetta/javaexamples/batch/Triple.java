package rosetta.javaexamples.batch;

/** Three numbers. A record compares by value, so the whole row can be a key. */
public record Triple(long first, long second, long third) {}
