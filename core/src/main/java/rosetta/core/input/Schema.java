package rosetta.core.input;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import rosetta.core.rows.Handles;
import rosetta.core.rows.RowType;

/** The columns that a job wants from an input, and what each holds. */
public record Schema(List<Column> columns, ReadOptions options) implements Serializable {
  static final String TIME_COLUMN = "timestamp";

  /** Each constant names the method of {@link Cells} that reads it. */
  enum Kind {
    TEXT("text"),
    INT("smallInteger"),
    LONG("integer"),
    DOUBLE("decimal"),
    TIME("time");

    final String reader;

    Kind(String reader) {
      this.reader = reader;
    }
  }

  /** The header name is the one to look for, which {@code --column} can change. */
  record Column(String name, String headerName, Kind kind) implements Serializable {}

  public static Schema of(RowType<?> row, List<String> names, ReadOptions options) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      String headerName = options.columnNames().getOrDefault(name, name);
      columns.add(new Column(name, headerName, kind(name, row.cellTypes().get(i))));
    }
    return new Schema(columns, options);
  }

  private static Kind kind(String name, Class<?> type) {
    return switch (Handles.unboxed(type).getName()) {
      case "java.lang.String" -> Kind.TEXT;
      case "int" -> Kind.INT;
      case "long" -> name.equals(TIME_COLUMN) ? Kind.TIME : Kind.LONG;
      case "double" -> Kind.DOUBLE;
      default -> throw new IllegalStateException("An input cannot hold " + type.getName());
    };
  }

  int size() {
    return columns.size();
  }

  List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  /** Whether a row is a whole line of text, with no separator and no header. */
  boolean isPlainText() {
    return size() == 1 && columns.get(0).kind() == Kind.TEXT;
  }

  /** Header names match whatever their letter case, spaces, underscores and hyphens. */
  static String comparable(String name) {
    StringBuilder letters = new StringBuilder(name.length());
    for (char c : name.toLowerCase(Locale.ROOT).toCharArray()) {
      if (c != '_' && c != '-' && !Cells.isSpace(c)) {
        letters.append(c);
      }
    }
    return letters.toString();
  }
}
