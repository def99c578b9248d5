package rosetta.core.input;

/** Takes what a reader finds, in order. */
interface RowHandler {
  /**
   * Takes one row, whose cells are valid only during the call.
   *
   * @throws BadValue to have the row passed to {@link #bad} instead
   */
  void row(Cells cells, long line);

  void bad(BadRow row);
}
