package rosetta.javaexamples.windows;

/** One student's score; {@code className} is the column {@code class}. */
public record Score(String className, String student, int score) {}
