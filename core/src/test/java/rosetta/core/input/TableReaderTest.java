package rosetta.core.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.input.CircularInputStream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rosetta.core.UsageException;
import rosetta.core.input.ReadOptions.EpochUnit;
import rosetta.core.rows.RowType;

public class TableReaderTest {
  public record Reading(String id, long timestamp, double temperature) {}

  private static final List<Reading> CLEAN =
      List.of(new Reading("a", 1547718199, 35.8), new Reading("传感器", 1547718201, -4));
  private static final String HEADER = "id,timestamp,temperature\n";
  private static final String ROWS = "a,1547718199,35.8\n传感器,1547718201,-4\n";

  private final List<BadRow> bad = new ArrayList<>();
  private ReadOptions options = new ReadOptions(Map.of(), false, EpochUnit.S, null);

  static Stream<Arguments> asPeopleSaveIt() {
    return Stream.of(
        arguments("no header", ROWS),
        arguments("a header", HEADER + ROWS),
        arguments("no last line end", ROWS.strip()),
        arguments("a byte-order mark", "\ufeff" + ROWS),
        arguments(
            "a byte-order mark before quotes",
            "\ufeff\"id\",\"timestamp\",\"temperature\"\n" + ROWS),
        arguments("CRLF", (HEADER + ROWS).replace("\n", "\r\n")),
        arguments("CR", (HEADER + ROWS).replace("\n", "\r")),
        arguments("tabs", (HEADER + ROWS).replace(',', '\t')),
        arguments("semicolons and a decimal comma", ROWS.replace(',', ';').replace('.', ',')),
        arguments("a quoted decimal comma", ROWS.replace("35.8", "\"35,8\"")),
        arguments("spaces", (HEADER + ROWS).replace(",", " ,\u00a0 ")),
        arguments(
            "spaces around quotes",
            "\"a\" , \"1547718199\" , \"35.8\"\n \"传感器\",1547718201,\"-4\" \n"),
        arguments("empty rows and bare separators", "\n,,\n" + HEADER + "\n" + ROWS + " , ,\n\n"),
        arguments("a title", "Sensor export, 2019\nsep=,\n\n" + HEADER + ROWS),
        arguments("a padded title", "Temperature;;\n" + (HEADER + ROWS).replace(',', ';')),
        arguments("a repeated header", HEADER + ROWS.replaceFirst("\n", "\n" + HEADER)),
        arguments("a line break in the header", HEADER.replace("\n", ",\"long\nnote\"\n") + ROWS),
        arguments("a line break in the first row", ROWS.replace("a,", "\"a\n\",")),
        arguments("trailing separators", ROWS.replace("\n", ",,\n")),
        arguments(
            "other spellings of numbers", "a,1547718199.0,+3.58e1\n传感器,1.547718201E9,\u22124.\n"),
        arguments(
            "another case and order, and more columns",
            "Temperature,Note,ID,Time_Stamp\n35.8,\"x,\ny\",a,1547718199\n-4,,传感器,1547718201\n"),
        arguments(
            "ISO-8601", "a,2019-01-17T09:43:19Z,35.8\n传感器,2019-01-17 17:43:21.500+08:00,-4\n"),
        arguments(
            "JSON Lines",
            """
            {"ID": "a", "timestamp": 1547718199, "temperature": 35.8, "tags": {"id": [1]}}

            {"temperature": "-4", "id": "传感器", "timestamp": "2019-01-17T09:43:21Z"}
            """));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("asPeopleSaveIt")
  void givesTheCleanRows(String how, String text) {
    assertThat(read(text)).as(how).isEqualTo(CLEAN);
    assertThat(bad).isEmpty();
  }

  @Test
  void neighbouringDatesKeepTheirOwnSecondAndOffset() {
    String text =
        """
        a,2019-01-17T09:43:19.1Z,1
        a,2019-01-17T09:43:19.999Z,1
        a,2019-01-17T09:43:19.999+01,1
        a,2019-01-17T09:43:20.999+01,1
        a,2019-01-17T09:43:20.9999999999+01,1
        """;

    assertThat(read(text))
        .map(Reading::timestamp)
        .containsExactly(1547718199L, 1547718199L, 1547714599L, 1547714600L);
    assertThat(bad).map(BadRow::line).containsExactly(5L);
  }

  @Test
  void theLocaleDoesNotMatter() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(read("ID,TIMESTAMP,TEMPERATURE\n" + ROWS)).isEqualTo(CLEAN);
    } finally {
      Locale.setDefault(before);
    }
  }

  static Stream<Arguments> badRows() {
    return Stream.of(
        arguments(ROWS + "b,5,warm", "line 3, column temperature: \"warm\" is not a number"),
        arguments(ROWS + "b,5,NaN", "line 3, column temperature: \"NaN\" is not a number"),
        arguments(ROWS + "b,5,1e999", "line 3, column temperature: \"1e999\" is too large"),
        arguments(ROWS + "b,5,12d", "line 3, column temperature: \"12d\" is not a number"),
        arguments(ROWS + "b,5,-", "line 3, column temperature: \"-\" is not a number"),
        arguments(ROWS + "b,5,", "line 3, column temperature: \"\" is empty"),
        arguments(ROWS + ",5,1", "line 3, column id: \"\" is empty"),
        arguments(ROWS + "b,5", "line 3, column temperature: \"\" is missing"),
        arguments(ROWS + "b,5,35,8", "line 3: \"b,5,35,8\" has 4 cells"),
        arguments(ROWS + "b,5,\"1,234\"", "line 3, column temperature: \"1,234\" is ambiguous"),
        arguments("a;1;1,5\nb;2;1.234", "line 2, column temperature: \"1.234\" is ambiguous"),
        arguments("a;1;1.234\nb;2;1,5", "line 2, column temperature: \"1,5\" has a decimal comma"),
        arguments(
            HEADER + "\r\n\"a\nb\",1,2\r\nb,x,1", "line 5, column timestamp: \"x\" is not a time"),
        arguments("b,5,warm\n" + ROWS, "line 1, column temperature: \"warm\""),
        arguments("b,soon,warm\n" + ROWS, "line 1, column timestamp: \"soon\""),
        arguments("b,,\n" + ROWS, "line 1, column timestamp: \"\" is empty"),
        arguments("b,5\n" + ROWS, "line 1, column temperature: \"\" is missing"),
        arguments("b,5,warm\n" + HEADER + ROWS, "line 1, column temperature: \"warm\""),
        arguments("My sensors\n" + ROWS, "a title needs a header below it"),
        arguments("sensor,time,temp\n" + ROWS, "--column"),
        arguments("a,35.8,1547718199", "column timestamp: \"35.8\" is not a time"),
        arguments(
            "a,1547718199000,1",
            "looks like milliseconds, but epoch seconds are expected. Add --time-unit ms"),
        arguments("a,1.55E+09,1", "has lost its last digits"),
        arguments("a,2019-01-17T09:43:19,1", "Add --time-zone"),
        arguments("a,2019-02-30T09:43:19Z,1", "is not a time"),
        arguments("a,01/02/2019,1", "is not a time"),
        arguments("{\"id\":\"a\",\"timestamp\":1}", "has no temperature"),
        arguments(
            "{\"id\":\"a\",\"timestamp\":1,\"temperature\":null}",
            "column temperature: \"\" is empty"),
        arguments("{\"id\":\"a\",\"timestamp\":1,\"temperature\":2", "is not one JSON object"),
        arguments(
            "# exported\n{\"id\":\"a\",\"timestamp\":1,\"temperature\":2}",
            "line 1: \"# exported\" is not one JSON object"),
        arguments(ROWS + "b,5,\u001b[2Jx", "\"\\x1b[2Jx\""));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badRows")
  void namesWhatIsWrong(String text, String message) {
    read(text);

    assertThat(bad.get(0).message()).startsWith("in.csv, line ").contains(message);
  }

  @Test
  void readsOnAfterABadRow() {
    assertThat(read("b,soon,warm\n" + ROWS.replaceFirst("\n", "\nc,1,?\n"))).isEqualTo(CLEAN);
    assertThat(bad).extracting(BadRow::row).containsExactly("b,soon,warm", "c,1,?");
  }

  @Test
  void optionsSettleWhatIsAmbiguous() {
    options =
        new ReadOptions(
            Map.of("temperature", "Temp C"), false, EpochUnit.MS, ZoneId.of("Europe/Paris"));

    assertThat(read("id,timestamp,temp_c\na,1547718199999,35.8\n传感器,2019-01-17 10:43:21,-4"))
        .isEqualTo(CLEAN);
  }

  @Test
  void aHeaderThatLacksOrRepeatsAColumnStopsEvenASkippingRun() {
    assertThatThrownBy(() -> read("id,temp_c,timestamp\na,1,2"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(
            "has no column temperature. Name yours with --column temperature=NAME");
    assertThatThrownBy(() -> read("id,timestamp,temperature,ID\n"))
        .hasMessageContaining("column id twice");
  }

  @Test
  void refusesBytesThatAreNotUtf8() {
    for (byte[] bytes : List.of("café,1,2\n".getBytes(ISO_8859_1), ROWS.getBytes(UTF_16))) {
      assertThatThrownBy(() -> read(new ByteArrayInputStream(bytes), Reading.class))
          .hasMessageContaining("not UTF-8");
    }
  }

  @Test
  void refusesAnEndlessLineOrQuoteWithoutReadingIt() {
    assertThatThrownBy(() -> read(endless("", "x"), Reading.class))
        .hasMessageContaining("limit of 1 MiB");
    assertThatThrownBy(() -> read(endless(ROWS, ","), Reading.class))
        .hasMessageContaining("a line after line 2");
    assertThatThrownBy(() -> read(endless(ROWS + '"', "x\n"), Reading.class))
        .hasMessageContaining("is not closed");
  }

  public record Pair(String name, double value) {}

  @Test
  void aDecimalCommaIsNotTakenForTheSeparator() {
    assertThat(read(bytes("a;35,8"), Pair.class)).containsExactly(new Pair("a", 35.8));
    assertThat(read(bytes("a;b,8"), Pair.class)).containsExactly(new Pair("a;b", 8));
  }

  @Test
  void keysWithOneHashStayApart() {
    assertThat(read("Aa,1,1\nBB,1,1\nAa,1,1"))
        .extracting(Reading::id)
        .containsExactly("Aa", "BB", "Aa");
  }

  @Test
  void aSingleTextColumnIsTheWholeLine() {
    assertThat(read(bytes("line\n\n\"to be\", or \"not\"\n"), String.class))
        .containsExactly("line", "\"to be\", or \"not\"");
  }

  private List<Reading> read(String text) {
    return read(bytes(text), Reading.class);
  }

  private <T> List<T> read(InputStream bytes, Class<T> type) {
    RowType<T> row = RowType.of(TypeInformation.of(type));
    Schema schema =
        Schema.of(row, row.fields().isEmpty() ? List.of("line") : row.fields(), options);
    RowBuilder<T> builder = new RowBuilder<>(row, schema);
    List<T> rows = new ArrayList<>();
    RowHandler collect =
        new RowHandler() {
          @Override
          public void row(Cells cells, long line) {
            rows.add(builder.build(cells));
          }

          @Override
          public void bad(BadRow rejected) {
            bad.add(rejected);
          }
        };
    new TableReader("in.csv", schema, collect).read(bytes);
    return rows;
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static InputStream endless(String start, String repeated) {
    return new SequenceInputStream(
        bytes(start), new CircularInputStream(repeated.getBytes(UTF_8), -1));
  }
}
