package rosetta.core.rows;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.StateInitializationContext;

/**
 * Counts rows in an accumulator that survives a restore, so that a resumed run reports them all.
 */
public final class RowCount {
  public enum Of {
    READ,
    WRITTEN,
    LATE,
    REJECTED;

    private String key() {
      return "rows-" + name().toLowerCase(Locale.ROOT);
    }

    public long in(JobExecutionResult result) {
      return in(result.getAllAccumulatorResults());
    }

    public long in(Map<String, Object> accumulators) {
      return (Long) accumulators.getOrDefault(key(), 0L);
    }
  }

  private final LongCounter total;
  private final ListState<Long> stored;
  private long own;

  public RowCount(Of what, RuntimeContext runtime, StateInitializationContext state)
      throws Exception {
    total = runtime.getLongCounter(what.key());
    stored =
        state
            .getOperatorStateStore()
            .getListState(new ListStateDescriptor<>(what.key(), Types.LONG));
    for (long restored : stored.get()) {
      add(restored);
    }
  }

  public void add(long rows) {
    own += rows;
    total.add(rows);
  }

  public void snapshot() throws Exception {
    stored.update(List.of(own));
  }
}
