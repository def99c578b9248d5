package rosetta.core.input;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The current row's cells, in one reused buffer, read by the job's column number. Plain numbers are
 * read in place; every other spelling goes to {@link Spellings}.
 */
public final class Cells {
  private static final int SAFE_DIGITS = 18;
  private static final long NOT_DIGITS = -1;

  private final Schema schema;
  private final Spellings spellings;
  private final int[] cellOfColumn;
  private char[] chars = new char[256];
  private int[] ends = new int[16];
  private int count;
  private RecentTexts texts;

  Cells(Schema schema, char separator, int[] cellOfColumn) {
    this.schema = schema;
    this.spellings = new Spellings(schema.options(), separator);
    this.cellOfColumn = cellOfColumn;
  }

  /** For rows whose cells stand in the job's own order. */
  static Cells inOrder(Schema schema, char separator) {
    return new Cells(schema, separator, IntStream.range(0, schema.size()).toArray());
  }

  void clear() {
    count = 0;
  }

  void set(List<String> cells) {
    clear();
    for (String cell : cells) {
      String stripped = cell.strip();
      add(stripped.toCharArray(), 0, stripped.length(), true);
    }
  }

  void add(char[] source, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    while (from < to && isSpace(source[from])) {
      from++;
    }
    while (from < to && isSpace(source[to - 1])) {
      to--;
    }
    // The CSV parser leaves quotes alone where spaces stand around them.
    if (to - from > 1
        && source[to - 1] == '"'
        && (quoted ? to < offset + length : source[from] == '"')) {
      int inside = quoted ? from : from + 1;
      add(source, inside, to - 1 - inside, true);
      return;
    }
    int start = start(count);
    int end = start + to - from;
    if (end > chars.length) {
      chars = Arrays.copyOf(chars, end * 2);
    }
    if (count + 2 > ends.length) {
      ends = Arrays.copyOf(ends, ends.length * 2);
    }
    System.arraycopy(source, from, chars, start, to - from);
    ends[++count] = end;
  }

  static boolean isSpace(char c) {
    if (c > ' ' && c < '\u00a0') {
      return false;
    }
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\ufeff';
  }

  int count() {
    return count;
  }

  /** The number of cells, less the empty ones at the end. */
  int filled() {
    int filled = count;
    while (filled > 0 && start(filled - 1) == start(filled)) {
      filled--;
    }
    return filled;
  }

  List<String> all() {
    return IntStream.range(0, count).mapToObj(this::cell).toList();
  }

  int cellOf(int column) {
    return cellOfColumn[column];
  }

  String cell(int cell) {
    return cell < count ? new String(chars, start(cell), start(cell + 1) - start(cell)) : "";
  }

  Optional<BadValue> fault(int column) {
    try {
      switch (schema.columns().get(column).kind()) {
        case TEXT -> filledCell(column);
        case INT -> smallInteger(column);
        case LONG -> integer(column);
        case DOUBLE -> decimal(column);
        case TIME -> time(column);
      }
      return Optional.empty();
    } catch (BadValue fault) {
      return Optional.of(fault);
    }
  }

  /** Why a first line is no row. Where all columns are text, only a header can tell. */
  BadValue firstFault() {
    return IntStream.range(0, schema.size())
        .mapToObj(this::fault)
        .flatMap(Optional::stream)
        .findFirst()
        .orElseGet(
            () ->
                new BadValue(
                    BadValue.WHOLE_ROW,
                    "could be a row or a header, so this input needs its header."));
  }

  public String text(int column) {
    int cell = filledCell(column);
    // Most instances only look at a first line, and never get here.
    texts = texts == null ? new RecentTexts() : texts;
    return texts.of(chars, start(cell), start(cell + 1));
  }

  public long integer(int column) {
    long plain = digits(filledCell(column));
    return plain != NOT_DIGITS ? plain : spellings.integer(column, cell(cellOf(column)));
  }

  public int smallInteger(int column) {
    long value = integer(column);
    if (value != (int) value) {
      throw new BadValue(column, "is too large for this column (the limit is 2147483647).");
    }
    return (int) value;
  }

  public long time(int column) {
    long plain = digits(filledCell(column));
    return plain != NOT_DIGITS
        ? spellings.epoch(column, plain)
        : spellings.time(column, cell(cellOf(column)));
  }

  public double decimal(int column) {
    int cell = filledCell(column);
    int from = start(cell);
    int to = start(cell + 1);
    if (spellings.pointIsDecimal() && isPlainDecimal(from, to)) {
      if (to - from > 4 && chars[to - 4] == '.') {
        spellings.notePointBeforeThreeDigits();
      }
      return JavaDoubleParser.parseDouble(chars, from, to - from);
    }
    return spellings.decimal(column, cell(cell));
  }

  private boolean isPlainDecimal(int from, int to) {
    int points = 0;
    for (int i = chars[from] == '-' ? from + 1 : from; i < to; i++) {
      if (chars[i] == '.') {
        points++;
      } else if (chars[i] < '0' || chars[i] > '9') {
        return false;
      }
    }
    return points <= 1 && to - from <= 2 * SAFE_DIGITS && chars[to - 1] >= '0';
  }

  private long digits(int cell) {
    int to = start(cell + 1);
    if (to - start(cell) > SAFE_DIGITS) {
      return NOT_DIGITS;
    }
    long value = 0;
    for (int i = start(cell); i < to; i++) {
      int digit = chars[i] - '0';
      if (digit < 0 || digit > 9) {
        return NOT_DIGITS;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  private int filledCell(int column) {
    int cell = cellOfColumn[column];
    if (cell >= count) {
      throw new BadValue(column, "is missing: the row ends before this column.");
    }
    if (start(cell) == start(cell + 1)) {
      throw new BadValue(column, "is empty.");
    }
    return cell;
  }

  private int start(int cell) {
    return ends[cell];
  }
}
