package rosetta.core.catalogue;

import java.util.List;

/**
 * In what sense two runs of an output are identical, at every parallelism.
 *
 * @param key the columns that group rows; none makes the whole output one group
 * @param ignored columns that depend on chance or the parallelism, such as a subtask's number
 */
public record Promise(Kind kind, List<String> key, List<String> ignored) {
  public static final Promise SAME_ROWS = new Promise(Kind.ANY_ORDER, List.of(), List.of());

  public enum Kind {
    ORDERED,
    ANY_ORDER,
    FINAL
  }

  public String describe() {
    String perKey = key.isEmpty() ? "" : " for each " + String.join(" and ", key);
    String rows =
        switch (kind) {
          case ORDERED -> "the same rows in the same order" + perKey;
          case ANY_ORDER -> "the same rows in any order";
          case FINAL -> "the same final row" + perKey;
        };
    return ignored.isEmpty() ? rows : rows + ", whatever the " + String.join(" and ", ignored);
  }
}
