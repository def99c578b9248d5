package rosetta.core.run;

import java.util.Locale;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateBackendOptions;

/** Flink's state backends, by their names in its configuration. */
public enum StateBackend {
  HASHMAP,
  ROCKSDB;

  void configure(Configuration settings) {
    settings.set(StateBackendOptions.STATE_BACKEND, toString());
    // A large file's whole index does not stay in a small cache, so each look-up would reread it.
    settings.setString("state.backend.rocksdb.memory.partitioned-index-filters", "true");
    // Most look-ups on a shuffled file are for windows that do not exist yet.
    settings.setString("state.backend.rocksdb.use-bloom-filter", "true");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
