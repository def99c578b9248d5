package rosetta.migration.savepoint.reader;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.core.fs.CloseableRegistry;
import org.apache.flink.core.fs.Path;
import org.apache.flink.runtime.state.BackendWritableBroadcastState;
import org.apache.flink.runtime.state.OperatorStateHandle;
import org.apache.flink.runtime.state.OperatorStateRestoreOperation;
import org.apache.flink.runtime.state.OperatorStreamStateHandle;
import org.apache.flink.runtime.state.PartitionableListState;
import org.apache.flink.runtime.state.filesystem.FileStateHandle;

/** List and broadcast state. Flink keeps these on the heap, so its own restore reads them. */
public final class OperatorStateFile extends StateFile {
  /** For each state, where its elements start. */
  public final Map<String, long[]> offsets;

  public OperatorStateFile(String path, Map<String, long[]> offsets) {
    super(path);
    this.offsets = new HashMap<>(offsets);
  }

  @Override
  public long headerEnd() {
    return offsets.values().stream()
        .flatMapToLong(Arrays::stream)
        .min()
        .orElse(new File(path).length());
  }

  @Override
  void send(Replies.Sender out) throws Exception {
    Map<String, PartitionableListState<?>> lists = new HashMap<>();
    Map<String, BackendWritableBroadcastState<?, ?>> maps = new HashMap<>();
    try (CloseableRegistry streams = new CloseableRegistry()) {
      new OperatorStateRestoreOperation(
              streams, getClass().getClassLoader(), lists, maps, Collections.singleton(handle()))
          .restore();
    }
    for (String name : lists.keySet()) {
      out.forState(name, () -> sendList(name, lists.get(name), out));
    }
    for (String name : maps.keySet()) {
      out.forState(name, () -> sendMap(name, maps.get(name), out));
    }
  }

  private static void sendList(String name, PartitionableListState<?> list, Replies.Sender out)
      throws IOException {
    Dissector dissector = out.begin(name, list.getStateMetaInfo().getPartitionStateSerializer());
    for (Object element : list.get()) {
      out.forState(
          name, () -> out.send(new Entry(name, null, null, null, dissector.dissect(element))));
    }
  }

  private static void sendMap(
      String name, BackendWritableBroadcastState<?, ?> map, Replies.Sender out) throws Exception {
    Dissector dissector =
        out.begin(
            name,
            Arrays.asList(
                map.getStateMetaInfo().getKeySerializer(),
                map.getStateMetaInfo().getValueSerializer()));
    for (Map.Entry<?, ?> pair : map.entries()) {
      out.forState(
          name,
          () -> {
            Object key = dissector.dissect(pair.getKey());
            out.send(new Entry(name, null, null, key, dissector.dissect(pair.getValue())));
          });
    }
  }

  private OperatorStateHandle handle() {
    Map<String, OperatorStateHandle.StateMetaInfo> places = new HashMap<>();
    // The mode only matters when state is dealt out to subtasks, which does not happen here.
    offsets.forEach(
        (name, starts) ->
            places.put(
                name,
                new OperatorStateHandle.StateMetaInfo(starts, OperatorStateHandle.Mode.UNION)));
    File file = new File(path);
    return new OperatorStreamStateHandle(
        places, new FileStateHandle(Path.fromLocalFile(file), file.length()));
  }
}
