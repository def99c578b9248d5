package rosetta.core.input;

/** A cell or a row cannot be read. The reader adds where it stands. */
final class BadValue extends RuntimeException {
  static final int WHOLE_ROW = -1;

  /** The position among the job's columns. */
  final int column;

  BadValue(int column, String reason) {
    super(reason, null, false, false);
    this.column = column;
  }
}
