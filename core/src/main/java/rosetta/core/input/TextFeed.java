package rosetta.core.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.types.Either;
import org.apache.flink.util.ExceptionUtils;
import rosetta.core.UsageException;
import rosetta.core.input.ReadPosition.Mark;
import rosetta.core.input.TextPlace.Part;
import rosetta.core.rows.RowType;

/** Feeds files and streams, less the rows that the job has had. */
final class TextFeed<T> extends Feed<T> implements RowHandler {
  private static final int BATCH_ROWS = 2048;

  private final TextPlace place;
  private final Schema schema;
  private final RowBuilder<T> builder;
  private final Map<String, Mark> marks;
  private final InputMonitor monitor = InputMonitor.current();

  /** A watched file can be read many times, so it must be known again by its rows. */
  private final boolean watched;

  private List<Either<BadRow, T>> rows = new ArrayList<>(BATCH_ROWS);
  private volatile LiveBytes stream;
  private Part part;
  private Mark had;
  private long lastLine;
  private long digest;

  TextFeed(TextPlace place, RowType<T> type, Schema schema, Map<String, Mark> marks) {
    this.place = place;
    this.schema = schema;
    this.builder = new RowBuilder<>(type, schema);
    this.marks = new HashMap<>(marks);
    this.watched = place.isEndless();
  }

  @Override
  void read() throws Exception {
    try {
      place.read(this::read);
    } catch (RuntimeException e) {
      if (stream == null) {
        throw e;
      }
      endStream(e);
    }
  }

  /** A stream cannot be read again, so the job finishes its rows before the command fails. */
  private void endStream(RuntimeException cause) {
    handOver();
    boolean orderly =
        ExceptionUtils.findThrowable(cause, LiveBytes.Ended.class).isPresent()
            || (cause instanceof UsageException problem && lastLine > 0 && monitor.report(problem));
    if (!orderly) {
      throw cause;
    }
  }

  private void read(Part next) {
    part = next;
    had = marks.getOrDefault(part.name(), Mark.START);
    lastLine = 0;
    digest = 0;
    if (!part.replayable()) {
      stream = new LiveBytes(part.bytes(), monitor, this::handOver);
    }
    new TableReader(part.name(), schema, this).read(part.replayable() ? part.bytes() : stream);
    if (lastLine < had.position()) {
      throw changed();
    }
    handOver();
    marks.put(part.name(), new Mark(lastLine, digest));
  }

  @Override
  boolean isCutOff() {
    return stream != null && stream.isWaitingInVain();
  }

  @Override
  public void row(Cells cells, long line) {
    if (watched) {
      add(Either.Right(builder.build(cells)), line, cells.all().hashCode());
    } else if (line > had.position()) {
      add(Either.Right(builder.build(cells)), line, 0);
    } else {
      lastLine = line;
    }
  }

  @Override
  public void bad(BadRow row) {
    if (!schema.options().skipBadRows()) {
      throw new UsageException(row.message());
    }
    add(Either.Left(row), row.line(), watched ? row.row().hashCode() : 0);
  }

  private void add(Either<BadRow, T> row, long line, int hash) {
    if (line > had.position()) {
      if (lastLine < had.position()) {
        throw changed();
      }
      rows.add(row);
    }
    lastLine = line;
    digest = 1_000_003 * digest + hash;
    if (line == had.position() && digest != had.digest()) {
      throw changed();
    }
    if (rows.size() == BATCH_ROWS) {
      handOver();
    }
  }

  private UsageException changed() {
    return new UsageException(
        part.name()
            + ": rows that were already read have changed. Add new rows at its end, or give the"
            + " file a new name to have all of it read.");
  }

  private void handOver() {
    if (!rows.isEmpty()) {
      Map<String, Mark> reached =
          part.replayable() ? Map.of(part.name(), new Mark(lastLine, digest)) : Map.of();
      handOver(new Rows<>(rows, null, reached));
      rows = new ArrayList<>(rows.size());
    }
  }
}
