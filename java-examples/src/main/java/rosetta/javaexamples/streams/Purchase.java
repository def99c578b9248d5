package rosetta.javaexamples.streams;

/** One item bought, at a time in epoch seconds. */
public record Purchase(String user, String item, long timestamp) {}
