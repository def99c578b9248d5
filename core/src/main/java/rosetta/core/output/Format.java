package rosetta.core.output;

import java.util.Locale;

/** How results are written. */
public enum Format {
  TABLE,
  CSV,
  JSONL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
