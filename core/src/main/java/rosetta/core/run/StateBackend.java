package rosetta.core.run;

import java.util.Locale;

/** Flink's state backends, by their names in its configuration. */
public enum StateBackend {
  HASHMAP,
  ROCKSDB;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
