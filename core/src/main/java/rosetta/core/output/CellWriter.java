package rosetta.core.output;

import java.io.IOException;
import java.util.Optional;

/** Writes rows in one format, cell by cell. */
public abstract class CellWriter {
  /** Takes null for a missing value. */
  public abstract void text(String value) throws IOException;

  public abstract void integer(long value) throws IOException;

  public abstract void decimal(double value) throws IOException;

  abstract void truth(boolean value) throws IOException;

  abstract void beginRow() throws IOException;

  abstract void endRow() throws IOException;

  /** The size of the rows written since the last {@link #take}, roughly. */
  abstract int size();

  abstract byte[] take() throws IOException;

  /** For a cell whose type is known only when it is written. */
  public final void any(Object value) throws IOException {
    if (value == null || value instanceof String) {
      text((String) value);
    } else if (value instanceof Double || value instanceof Float) {
      decimal(((Number) value).doubleValue());
    } else if (value instanceof Long || value instanceof Integer) {
      integer(((Number) value).longValue());
    } else if (value instanceof Boolean truth) {
      truth(truth);
    } else if (value instanceof Optional<?> optional) {
      any(optional.orElse(null));
    } else {
      switch (value.getClass().getName()) {
        case "scala.None$" -> text(null);
        case "scala.Some" -> any(contentOfSome(value));
        default -> text(value.toString());
      }
    }
  }

  /** By reflection, so that Java jobs need no Scala library. */
  private static Object contentOfSome(Object some) {
    try {
      return some.getClass().getMethod("value").invoke(some);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("scala.Some has no value", e);
    }
  }
}
