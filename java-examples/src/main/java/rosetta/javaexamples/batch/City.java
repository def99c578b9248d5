package rosetta.javaexamples.batch;

/** A name under a number that other inputs share. */
public record City(long id, String name) {}
