package rosetta.core.input;

import java.io.IOException;
import java.time.Duration;
import rosetta.core.UsageException;

/** The quick first pass over a file: how far does any row lag behind one before it? */
final class LagScan implements RowHandler {
  private final int timeColumn;
  private final boolean skipBadRows;
  private long latest = Long.MIN_VALUE;
  private long largestLag;

  private LagScan(Schema schema) {
    timeColumn = schema.names().indexOf(Schema.TIME_COLUMN);
    skipBadRows = schema.options().skipBadRows();
  }

  static Duration largestLag(TextPlace place, Schema schema) {
    LagScan scan = new LagScan(schema);
    try {
      place.read(part -> new TableReader(part.name(), schema, scan).read(part.bytes()));
    } catch (IOException | InterruptedException e) {
      throw new UsageException("Cannot read the input: " + e.getMessage(), e);
    }
    return Duration.ofSeconds(scan.largestLag);
  }

  @Override
  public void row(Cells cells, long line) {
    long time = cells.time(timeColumn);
    latest = Math.max(latest, time);
    largestLag = Math.max(largestLag, latest - time);
  }

  @Override
  public void bad(BadRow row) {
    if (!skipBadRows) {
      throw new UsageException(row.message());
    }
  }
}
