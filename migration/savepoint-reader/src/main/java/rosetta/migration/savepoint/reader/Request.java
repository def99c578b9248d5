package rosetta.migration.savepoint.reader;

import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;

/** Asks the old job's process for the entries of one file. */
public final class Request implements Serializable {
  public static final long ALL = Long.MAX_VALUE;

  final StateFile file;

  /** The names of the states that are not read. */
  final Set<String> skipped;

  /** The most entries of each state, or {@link #ALL}. */
  final long limit;

  public Request(StateFile file, Set<String> skipped, long limit) {
    this.file = file;
    this.skipped = new HashSet<>(skipped);
    this.limit = limit;
  }
}
