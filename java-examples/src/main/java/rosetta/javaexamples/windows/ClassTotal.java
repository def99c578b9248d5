package rosetta.javaexamples.windows;

/** The sum of some scores of one class. */
public record ClassTotal(String className, long total) {}
