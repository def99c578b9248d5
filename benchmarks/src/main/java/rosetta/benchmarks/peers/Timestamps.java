package rosetta.benchmarks.peers;

import java.lang.invoke.MethodHandle;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import rosetta.core.rows.RowType;

/** The timestamp assigner that a tutorial would write for one type. */
final class Timestamps {
  private Timestamps() {}

  static <T> TimestampAssigner<T> ofColumn(RowType<T> type, int column) {
    MethodHandle seconds = type.accessor(column);
    return (row, previous) -> {
      try {
        return 1000 * (long) seconds.invoke(row);
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    };
  }
}
