package rosetta.core.compare;

import java.util.List;
import java.util.Optional;

/** Two rows that should be equal, or a row that only one side has. */
public record Difference(Optional<Row> left, Optional<Row> right) {
  /** A row with its position in its output, from 1. */
  public record Row(long number, List<String> cells) {}

  static Difference of(Row left, Row right) {
    return new Difference(Optional.ofNullable(left), Optional.ofNullable(right));
  }

  long position() {
    return left.or(() -> right).orElseThrow().number();
  }
}
