package rosetta.core.output;

import java.lang.Character.UnicodeScript;
import java.util.List;
import rosetta.core.Text;

/** Aligns the cells of a table for a terminal. Columns widen as wider cells come. */
public final class Columns {
  /** One very long cell must not pad every other row. */
  private static final int WIDEST = 100;

  private final String[] header;
  private final int[] widths;

  public Columns(List<String> names) {
    widths = new int[names.size()];
    header = fit(names.toArray(String[]::new));
  }

  /** Makes the row printable and the columns wide enough for it. */
  public String[] fit(String... row) {
    for (int cell = 0; cell < row.length; cell++) {
      row[cell] = Text.printable(row[cell]);
      widths[cell] = Math.max(widths[cell], Math.min(WIDEST, width(row[cell])));
    }
    return row;
  }

  public void appendHeader(StringBuilder text) {
    append(header, text);
  }

  public void append(String[] row, StringBuilder text) {
    int spaces = 0;
    for (int cell = 0; cell < row.length; cell++) {
      if (!row[cell].isEmpty()) {
        for (; spaces > 0; spaces--) {
          text.append(' ');
        }
        text.append(row[cell]);
      }
      spaces += Math.max(0, widths[cell] - width(row[cell])) + 2;
    }
    text.append('\n');
  }

  /** East Asian characters take two places. */
  private static int width(String cell) {
    int width = cell.length();
    for (int i = 0; i < cell.length(); i++) {
      if (cell.charAt(i) >= '\u1100' && isWide(UnicodeScript.of(cell.charAt(i)))) {
        width++;
      }
    }
    return width;
  }

  private static boolean isWide(UnicodeScript script) {
    return switch (script) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> true;
      default -> false;
    };
  }
}
