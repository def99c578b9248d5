package rosetta.migration.savepoint.reader;

/** State that cannot be carried over. The message is the reason, written for the user. */
public final class CannotCarry extends RuntimeException {
  public CannotCarry(String reason) {
    super(reason);
  }

  /** The reason behind any failure, in one line. */
  public static String reason(Throwable failure) {
    if (failure instanceof CannotCarry) {
      return failure.getMessage();
    }
    return failure.getCause() == null
        ? failure.toString().split("\\R", 2)[0]
        : reason(failure.getCause());
  }
}
