package rosetta.javaexamples.basics;

/** A user as a POJO: public fields and a constructor without arguments. */
public final class MutableUser {
  public int id;
  public String name;
  public int age;
  public long balance;

  public MutableUser() {}

  public MutableUser(int id, String name, int age, long balance) {
    this.id = id;
    this.name = name;
    this.age = age;
    this.balance = balance;
  }
}
