package rosetta.core.output;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Writes CSV. */
final class CsvCellWriter extends CellWriter {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(bytes);
  private final Encoding.Csv layout;
  private final int[] positions;
  private final String[] row;
  private int cell;

  CsvCellWriter(Encoding.Csv layout) {
    this.layout = layout;
    positions = layout.positions().stream().mapToInt(Integer::intValue).toArray();
    row = new String[layout.columns().size()];
    row[0] = layout.label();
  }

  byte[] header() throws IOException {
    csv.writeRecord(layout.columns());
    return take();
  }

  @Override
  public void text(String value) {
    boolean formula =
        layout.forPeople()
            && value != null
            && !value.isEmpty()
            && FORMULA_STARTS.indexOf(value.charAt(0)) >= 0;
    // A spreadsheet would run such text; the apostrophe keeps it text.
    set(formula ? "'" + value : value);
  }

  @Override
  public void integer(long value) {
    set(Long.toString(value));
  }

  @Override
  public void decimal(double value) {
    // The shortest digits on every JDK; Double.toString gives them only from 19 on.
    set(NumberOutput.toString(value, true));
  }

  @Override
  void truth(boolean value) {
    set(Boolean.toString(value));
  }

  private void set(String value) {
    row[positions[cell++]] = value;
  }

  @Override
  void beginRow() {
    cell = 0;
  }

  @Override
  void endRow() {
    csv.writeRecord(row);
  }

  @Override
  int size() {
    return bytes.size();
  }

  @Override
  byte[] take() throws IOException {
    csv.flush();
    byte[] taken = bytes.toByteArray();
    bytes.reset();
    return taken;
  }
}
