package rosetta.core.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Prints outputs as aligned tables, one under the other. Short results are held to the end; long
 * ones are printed in blocks, with a heading wherever the output changes.
 */
final class TablePrinter {
  private static final int MOST_HELD_ROWS = 2_000;

  private final Map<String, Section> sections = new LinkedHashMap<>();
  private final OutputStream stream;
  private final boolean live;
  private Section current;
  private int heldRows;

  private static final class Section {
    final Output<?> output;
    final Columns columns;
    final List<String[]> held = new ArrayList<>();
    boolean shown;

    Section(Output<?> output) {
      this.output = output;
      this.columns = new Columns(output.columns());
    }
  }

  TablePrinter(List<Output<?>> outputs, OutputStream stream, boolean live) {
    outputs.forEach(output -> sections.put(output.name(), new Section(output)));
    this.stream = stream;
    this.live = live;
  }

  synchronized void add(String output, byte[] csv) throws IOException {
    Section section = sections.get(output);
    for (String[] row : PlainCsv.read(new ByteArrayInputStream(csv))) {
      section.held.add(section.columns.fit(row));
      heldRows++;
    }
    if (live || heldRows > MOST_HELD_ROWS) {
      print(false);
    }
  }

  synchronized void finish() throws IOException {
    print(true);
  }

  private void print(boolean last) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Section section : sections.values()) {
      boolean showEmpty = last && !section.shown && !section.output.setAside();
      if (section.held.isEmpty() && !showEmpty) {
        continue;
      }
      if (section != current) {
        text.append(current == null ? "" : "\n");
        text.append(sections.size() > 1 ? "[" + section.output.name() + "]\n" : "");
        section.columns.appendHeader(text);
        section.shown = true;
        current = section;
      }
      section.held.forEach(row -> section.columns.append(row, text));
      section.held.clear();
    }
    heldRows = 0;
    stream.write(text.toString().getBytes(UTF_8));
    stream.flush();
  }
}
