package rosetta.core.output;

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
  private static final int MOST_HELD_BYTES = 1 << 18;

  private final Map<String, Section> sections = new LinkedHashMap<>();
  private final TextBuffer text = new TextBuffer();
  private final OutputStream stream;
  private final boolean live;
  private Section current;
  private int heldBytes;

  private static final class Section {
    final Output<?> output;
    final Columns columns;
    final byte[] header;
    final List<byte[]> held = new ArrayList<>();
    boolean shown;

    Section(Output<?> output) {
      this.output = output;
      columns = new Columns(output.columns().size());
      header = Encoding.of(Format.TABLE, output).header();
      columns.fit(header);
    }
  }

  TablePrinter(List<Output<?>> outputs, OutputStream stream, boolean live) {
    outputs.forEach(output -> sections.put(output.name(), new Section(output)));
    this.stream = stream;
    this.live = live;
  }

  synchronized void add(String output, byte[] lines) throws IOException {
    Section section = sections.get(output);
    if (!section.shown) {
      section.columns.fit(lines);
    }
    section.held.add(lines);
    heldBytes += lines.length;
    if (live || heldBytes > MOST_HELD_BYTES) {
      print(false);
    }
  }

  synchronized void finish() throws IOException {
    print(true);
  }

  private void print(boolean last) throws IOException {
    for (Section section : sections.values()) {
      boolean showEmpty = last && !section.shown && !section.output.setAside();
      if (section.held.isEmpty() && !showEmpty) {
        continue;
      }
      if (section != current) {
        text.add(current == null ? "" : "\n");
        text.add(sections.size() > 1 ? "[" + section.output.name() + "]\n" : "");
        section.columns.append(section.header, text);
        section.shown = true;
        current = section;
      }
      section.held.forEach(lines -> section.columns.append(lines, text));
      section.held.clear();
    }
    heldBytes = 0;
    stream.write(text.take());
    stream.flush();
  }
}
