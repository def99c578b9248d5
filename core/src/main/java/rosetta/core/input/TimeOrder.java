package rosetta.core.input;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Holds rows until the watermark reaches them, then passes them on in time order, with a watermark
 * before each time. For each row, Flink goes through all of its key's open sessions, and CEP
 * through all of its waiting rows, which takes quadratic time when the watermark is far behind.
 */
final class TimeOrder<T> extends AbstractStreamOperator<T> implements OneInputStreamOperator<T, T> {
  /** Beyond this the oldest rows go on early, which can cost time but changes no result. */
  private static final long MOST_ROWS = Runtime.getRuntime().maxMemory() / 512;

  private final TypeInformation<T> type;
  private final long holdMillis;
  private transient NavigableMap<Long, List<T>> waiting;
  private transient long waitingRows;
  private transient ListState<Tuple2<Long, T>> stored;

  TimeOrder(TypeInformation<T> type, Duration holdWatermark) {
    this.type = type;
    this.holdMillis = holdWatermark.toMillis();
  }

  @Override
  public void initializeState(StateInitializationContext context) throws Exception {
    TypeInformation<Tuple2<Long, T>> timedRow = Types.TUPLE(Types.LONG, type);
    stored =
        context
            .getOperatorStateStore()
            .getListState(new ListStateDescriptor<>("waiting", timedRow));
    waiting = new TreeMap<>();
    stored.get().forEach(row -> hold(row.f0, row.f1));
  }

  @Override
  public void snapshotState(StateSnapshotContext context) throws Exception {
    List<Tuple2<Long, T>> timedRows = new ArrayList<>();
    waiting.forEach((time, rows) -> rows.forEach(row -> timedRows.add(Tuple2.of(time, row))));
    stored.update(timedRows);
  }

  @Override
  public void processElement(StreamRecord<T> element) {
    hold(element.getTimestamp(), element.getValue());
    if (waitingRows > MOST_ROWS) {
      releaseOldest();
    }
  }

  @Override
  public void processWatermark(Watermark mark) throws Exception {
    while (!waiting.isEmpty() && waiting.firstKey() <= mark.getTimestamp()) {
      super.processWatermark(new Watermark(waiting.firstKey() - 1 - holdMillis));
      releaseOldest();
    }
    super.processWatermark(mark);
  }

  private void hold(long time, T row) {
    waiting.computeIfAbsent(time, unused -> new ArrayList<>()).add(row);
    waitingRows++;
  }

  private void releaseOldest() {
    Map.Entry<Long, List<T>> oldest = waiting.pollFirstEntry();
    waitingRows -= oldest.getValue().size();
    oldest.getValue().forEach(row -> output.collect(new StreamRecord<>(row, oldest.getKey())));
  }
}
