package rosetta.javaexamples.basics;

/** An account. Several accounts can have one name. */
public record User(int id, String name, int age, long balance) {}
