package rosetta.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.apache.flink.util.ExceptionUtils;
import rosetta.core.UsageException;

/** Reads one file or stream, be it a table, JSON Lines or plain text. */
final class TableReader {
  private static final int MOST_TITLE_LINES = 100;

  private final String file;
  private final Schema schema;
  private final RowChecker rows;
  private long line;

  TableReader(String file, Schema schema, RowHandler handler) {
    this.file = file;
    this.schema = schema;
    this.rows = new RowChecker(file, schema, handler);
  }

  void read(InputStream bytes) {
    try {
      BufferedReader text =
          new BufferedReader(new LineLimit(new InputStreamReader(bytes, UTF_8.newDecoder())));
      text.mark(1);
      if (text.read() != '\ufeff') {
        text.reset();
      }
      if (schema.isPlainText()) {
        readLines(text, rows::text);
      } else {
        readTable(text);
      }
    } catch (IOException | UncheckedIOException | CsvParseException e) {
      throw explained(e);
    }
  }

  private void readTable(BufferedReader text) throws IOException {
    LayoutFinder finder = new LayoutFinder(file, schema);
    Map<Long, String> unrecognised = new LinkedHashMap<>();
    while (unrecognised.size() <= MOST_TITLE_LINES) {
      text.mark(LineLimit.CHARS + 2);
      String next = text.readLine();
      if (next == null) {
        rows.unrecognised(finder, unrecognised);
        return;
      }
      line++;
      if (next.stripLeading().matches("(?s)(\\[\\s*)?\\{\\s*\".*|[\\[{]\\s*")) {
        rows.unrecognised(finder, unrecognised);
        rows.json(next, line);
        readLines(text, rows::json);
        return;
      }
      Optional<Layout> layout = finder.recognise(next, line);
      if (layout.isPresent()) {
        if (layout.get().header().isEmpty()) {
          rows.unrecognised(finder, unrecognised);
          text.reset();
          line--;
        }
        readRecords(text, layout.get());
        return;
      }
      if (finder.bestSplit(next).cells().filled() > 0) {
        unrecognised.put(line, next);
      }
    }
    rows.unrecognised(finder, unrecognised);
    throw new UsageException(
        file
            + ": its first "
            + MOST_TITLE_LINES
            + " lines hold neither the header "
            + String.join(",", schema.names())
            + " nor a row with those columns.");
  }

  private void readRecords(BufferedReader text, Layout layout) {
    long linesBefore = line;
    layout.split(
        text,
        number -> {
          line = linesBefore + number;
          rows.record(layout, line);
        });
  }

  private void readLines(BufferedReader text, ObjLongConsumer<String> onLine) throws IOException {
    for (String next = text.readLine(); next != null; next = text.readLine()) {
      line++;
      if (!next.isBlank()) {
        onLine.accept(next, line);
      }
    }
  }

  private RuntimeException explained(Exception failure) {
    Optional<UsageException> known = ExceptionUtils.findThrowable(failure, UsageException.class);
    if (known.isPresent()) {
      return known.get();
    }
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String after = line == 0 ? "" : " after line " + line;
    String problem;
    if (cause instanceof CharacterCodingException) {
      problem =
          "it has bytes that are not UTF-8" + after + ". Save it as UTF-8 text, such as CSV UTF-8.";
    } else if (cause instanceof LineLimit.Exceeded) {
      problem = "a line" + after + " is longer than the limit of 1 MiB.";
    } else if (cause instanceof CsvParseException) {
      problem = "a quote" + after + " is not closed within the limit of 1 MiB.";
    } else if (cause instanceof IOException) {
      problem = "reading failed" + after + ": " + cause.getMessage();
    } else {
      return new IllegalStateException(failure);
    }
    return new UsageException(file + ": " + problem, failure);
  }
}
