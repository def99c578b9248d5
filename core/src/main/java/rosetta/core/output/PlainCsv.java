package rosetta.core.output;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.InputStream;

/** Reads back the CSV that Rosetta writes for itself, and expected results. */
public final class PlainCsv {
  private PlainCsv() {}

  public static CsvReader<String[]> read(InputStream bytes) {
    return CsvReader.builder().skipEmptyLines(false).build(StringArrayHandler.of(), bytes);
  }
}
