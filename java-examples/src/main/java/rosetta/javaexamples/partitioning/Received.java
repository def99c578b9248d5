package rosetta.javaexamples.partitioning;

/** A user, and the subtask that got it. */
public record Received(int subtask, int id, String name, int age) {}
