package rosetta.core.input;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rosetta.core.input.ReadOptions.EpochUnit;

/** Reads numbers and times as one file spells them, and refuses what could mean two things. */
final class Spellings {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,400}([.,]\\d{0,400})?|[.,]\\d{1,400})([eE][+-]?\\d{1,3})?");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern FRACTION_OF_A_SECOND = Pattern.compile(".{16}:\\d\\d(\\.\\d{1,9})");

  /** In seconds this is the year 5138; in milliseconds, 1973. */
  private static final long MILLISECONDS_FROM = 100_000_000_000L;

  /** Below this (1973), a time with a fraction is more likely another column or a serial date. */
  private static final long FRACTIONS_FROM = 100_000_000L;

  private final ReadOptions options;
  private final char separator;
  private boolean seenDecimalComma;
  private boolean seenPossibleThousands;
  private String lastDate;
  private long lastDateSeconds;

  Spellings(ReadOptions options, char separator) {
    this.options = options;
    this.separator = separator;
  }

  /** Once a file has used a decimal comma, a point may group thousands. */
  boolean pointIsDecimal() {
    return !seenDecimalComma;
  }

  /** Such as 1.234, which a decimal comma further down would turn into 1234. */
  void notePointBeforeThreeDigits() {
    seenPossibleThousands = true;
  }

  double decimal(int column, String cell) {
    double value = JavaDoubleParser.parseDouble(withDecimalPoint(column, cell, "a number"));
    if (Double.isInfinite(value)) {
      throw new BadValue(column, "is too large a number.");
    }
    return value;
  }

  long integer(int column, String cell) {
    if (THOUSANDS.matcher(cell).matches()) {
      throw ambiguous(column);
    }
    try {
      return new BigDecimal(withDecimalPoint(column, cell, "a whole number")).longValueExact();
    } catch (ArithmeticException e) {
      throw new BadValue(column, "is not a whole number of at most 18 digits.");
    }
  }

  private String withDecimalPoint(int column, String cell, String expected) {
    String number = cell.replace('\u2212', '-');
    if (!NUMBER.matcher(number).matches()) {
      throw new BadValue(column, "is not " + expected + ".");
    }
    boolean comma = number.indexOf(',') >= 0;
    boolean markIsClear = comma ? seenDecimalComma || separator == ';' : !seenDecimalComma;
    if (!markIsClear && THOUSANDS.matcher(number).matches()) {
      throw ambiguous(column);
    }
    if (comma && seenPossibleThousands) {
      throw new BadValue(
          column,
          "has a decimal comma, so the point in an earlier row may group thousands. Save the file with one kind of decimal mark.");
    }
    seenDecimalComma |= comma;
    return number.replace(',', '.');
  }

  private static BadValue ambiguous(int column) {
    return new BadValue(
        column,
        "is ambiguous: its mark could group thousands or start decimals."
            + " Save the file without thousands separators and with one kind of decimal mark.");
  }

  long epoch(int column, long value) {
    boolean large = value >= MILLISECONDS_FROM || value <= -MILLISECONDS_FROM;
    if (value >= 1000 * MILLISECONDS_FROM || value <= -1000 * MILLISECONDS_FROM) {
      throw new BadValue(column, "is too large for epoch seconds or milliseconds.");
    }
    if (options.timeUnit() == EpochUnit.MS) {
      if (!large && value >= FRACTIONS_FROM * 10) {
        throw new BadValue(column, "looks like epoch seconds, but --time-unit ms was given.");
      }
      return Math.floorDiv(value, 1000);
    }
    if (large) {
      throw new BadValue(
          column, "looks like milliseconds, but epoch seconds are expected. Add --time-unit ms.");
    }
    return value;
  }

  long time(int column, String cell) {
    // Parsing a date costs more than the rest of its row, and neighbours share their second.
    String second = withoutFraction(cell);
    if (second.equals(lastDate)) {
      return lastDateSeconds;
    }
    if (!NUMBER.matcher(cell).matches()) {
      lastDateSeconds = date(column, cell);
      lastDate = second;
      return lastDateSeconds;
    }
    BigDecimal number = new BigDecimal(cell.replace(',', '.'));
    if (number.scale() < 0) {
      throw new BadValue(
          column, "has lost its last digits. Format the column as a plain number and save again.");
    }
    BigDecimal whole = number.setScale(0, RoundingMode.FLOOR);
    boolean fraction = whole.compareTo(number) != 0 || THOUSANDS.matcher(cell).matches();
    if (whole.precision() > 18 || (fraction && whole.longValue() < FRACTIONS_FROM)) {
      throw notATime(column);
    }
    return epoch(column, whole.longValue());
  }

  private static String withoutFraction(String cell) {
    Matcher fraction = FRACTION_OF_A_SECOND.matcher(cell);
    return fraction.lookingAt()
        ? cell.substring(0, fraction.start(1)) + cell.substring(fraction.end())
        : cell;
  }

  private long date(int column, String cell) {
    TemporalAccessor parsed;
    try {
      parsed = Dates.YEAR_FIRST.parse(cell.replace('/', '-').replace(',', '.'));
    } catch (DateTimeException e) {
      throw notATime(column);
    }
    LocalTime time = parsed.query(TemporalQueries.localTime());
    LocalDateTime local = LocalDate.from(parsed).atTime(time == null ? LocalTime.MIDNIGHT : time);
    ZoneId named = parsed.query(TemporalQueries.zone());
    ZoneId zone = named != null ? named : options.timeZone();
    if (zone == null) {
      throw new BadValue(column, "names no time zone. Add --time-zone UTC, or the zone it is in.");
    }
    List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
    if (offsets.size() != 1) {
      throw new BadValue(
          column, "falls in a change of the clocks in " + zone + ". Write it with its offset.");
    }
    return epochOfDate(column, local.toEpochSecond(offsets.get(0)));
  }

  private static long epochOfDate(int column, long seconds) {
    if (Math.abs(seconds) >= MILLISECONDS_FROM) {
      throw notATime(column);
    }
    return seconds;
  }

  private static BadValue notATime(int column) {
    return new BadValue(
        column, "is not a time: write epoch seconds, or ISO-8601 such as 2019-01-17T09:43:19Z.");
  }

  /** Built on first use, as most files hold no dates. */
  private static final class Dates {
    static final DateTimeFormatter YEAR_FIRST =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendPattern("['T'][ ]")
            .appendOptional(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[ ][XXX][X]")
            .optionalStart()
            .appendZoneRegionId()
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);
  }
}
