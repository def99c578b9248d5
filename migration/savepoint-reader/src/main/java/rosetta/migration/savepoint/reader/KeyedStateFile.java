package rosetta.migration.savepoint.reader;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.runtime.state.KeyedBackendSerializationProxy;
import org.apache.flink.runtime.state.metainfo.StateMetaInfoSnapshot;

/** Keyed state, in the canonical format or in the one that the heap backend has for itself. */
public final class KeyedStateFile extends StateFile {
  /** Where each key group starts. The canonical format gives an empty one no place. */
  public final long[] offsets;

  public final boolean canonical;
  private final int keyGroupBytes;

  public KeyedStateFile(String path, long[] offsets, boolean canonical, int keyGroupBytes) {
    super(path);
    this.offsets = Arrays.stream(offsets).filter(offset -> offset > 0).toArray();
    this.canonical = canonical;
    this.keyGroupBytes = keyGroupBytes;
  }

  @Override
  public long headerEnd() {
    return Arrays.stream(offsets).min().orElse(new File(path).length());
  }

  @Override
  void send(Set<String> skipped, Replies.Sender out) throws IOException {
    KeyedBackendSerializationProxy<Object> header =
        new KeyedBackendSerializationProxy<>(getClass().getClassLoader());
    try (FileInputStream in = new FileInputStream(path)) {
      header.read(new DataInputViewStreamWrapper(new BufferedInputStream(in)));
    }
    List<KeyedStateDecoder> states = new ArrayList<>();
    for (StateMetaInfoSnapshot state : header.getStateMetaInfoSnapshots()) {
      boolean wanted = !skipped.contains(state.getName());
      out.about(state.getName());
      states.add(
          canonical && !wanted
              ? null
              : new KeyedStateDecoder(state, header.getKeySerializerSnapshot(), wanted, out));
    }
    try (Frames frames = new Frames(path, header.isUsingKeyGroupCompression())) {
      for (long offset : offsets) {
        if (canonical) {
          frames.forEach(
              offset,
              (state, key, value) -> {
                if (states.get(state) != null) {
                  states.get(state).sendFrame(key, keyGroupBytes, value);
                }
              });
        } else {
          sendHeapGroup(frames.openAt(offset + Integer.BYTES), states);
        }
      }
    }
  }

  private static void sendHeapGroup(DataInputView in, List<KeyedStateDecoder> states)
      throws IOException {
    for (int i = 0; i < states.size(); i++) {
      KeyedStateDecoder state = states.get(in.readShort());
      for (int left = in.readInt(); left > 0; left--) {
        state.sendHeapEntry(in);
      }
    }
  }
}
