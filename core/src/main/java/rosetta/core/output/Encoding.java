package rosetta.core.output;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How one output's rows become text. */
sealed interface Encoding extends Serializable {
  CellWriter newWriter() throws IOException;

  /** What stands before the first row. */
  byte[] header() throws IOException;

  static Encoding of(Format format, Output<?> output) {
    return format == Format.JSONL
        ? new JsonLines(output.name(), output.columns())
        : Csv.of(output, format == Format.CSV);
  }

  record JsonLines(String output, List<String> columns) implements Encoding {
    @Override
    public CellWriter newWriter() throws IOException {
      return new JsonCellWriter(output, columns);
    }

    @Override
    public byte[] header() {
      return new byte[0];
    }
  }

  /**
   * CSV.
   *
   * @param label what the first column holds, where outputs share a table; otherwise null
   * @param positions for each of the output's cells, its place among the columns
   * @param forPeople whether a spreadsheet may open it, rather than only Rosetta itself
   */
  record Csv(List<String> columns, String label, List<Integer> positions, boolean forPeople)
      implements Encoding {

    static Csv of(Output<?> output, boolean forPeople) {
      List<Integer> inOrder = IntStream.range(0, output.columns().size()).boxed().toList();
      return new Csv(output.columns(), null, inOrder, forPeople);
    }

    /** One table for several outputs: the column {@code output}, then all of their columns. */
    static Csv shared(Output<?> output, List<Output<?>> all) {
      List<String> columns = new ArrayList<>(List.of("output"));
      all.stream().flatMap(other -> other.columns().stream()).distinct().forEach(columns::add);
      List<Integer> positions = output.columns().stream().map(columns::lastIndexOf).toList();
      return new Csv(columns, output.name(), positions, true);
    }

    @Override
    public CellWriter newWriter() {
      return new CsvCellWriter(this);
    }

    @Override
    public byte[] header() throws IOException {
      return new CsvCellWriter(this).header();
    }
  }
}
