package rosetta.migration.savepoint.reader;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.runtime.state.KeyedBackendSerializationProxy;
import org.apache.flink.runtime.state.metainfo.StateMetaInfoSnapshot;

/** Keyed state, in the canonical format or in the one that the heap backend has for itself. */
public final class KeyedStateFile extends StateFile {
  private static final long BYTES_OF_THE_START = 4 << 20;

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
  void send(Replies.Sender out) throws Exception {
    KeyedBackendSerializationProxy<Object> header =
        new KeyedBackendSerializationProxy<>(getClass().getClassLoader());
    try (FileInputStream in = new FileInputStream(path)) {
      header.read(new DataInputViewStreamWrapper(new BufferedInputStream(in)));
    }
    List<StateMetaInfoSnapshot> described = header.getStateMetaInfoSnapshots();
    KeyedStateDecoder[] states = new KeyedStateDecoder[described.size()];
    for (int i = 0; i < states.length; i++) {
      int number = i;
      Replies.Step prepare =
          () ->
              states[number] =
                  new KeyedStateDecoder(
                      described.get(number), header.getKeySerializerSnapshot(), out);
      // The heap's format has no lengths, so only its serializer finds the end of an entry.
      if (canonical) {
        out.forState(described.get(number).getName(), prepare);
      } else {
        prepare.run();
      }
    }
    try (Frames frames = new Frames(path, header.isUsingKeyGroupCompression())) {
      for (long offset : offsets) {
        if (out.wantsOnlyTheStart() && offset - offsets[0] > BYTES_OF_THE_START) {
          return;
        }
        if (canonical) {
          frames.forEach(
              offset,
              (state, key, value) ->
                  out.forState(
                      described.get(state).getName(),
                      () -> states[state].sendFrame(key, keyGroupBytes, value)));
        } else {
          sendHeapGroup(frames.openAt(offset + Integer.BYTES), states);
        }
      }
    }
  }

  private static void sendHeapGroup(DataInputView in, KeyedStateDecoder[] states)
      throws IOException {
    for (int i = 0; i < states.length; i++) {
      KeyedStateDecoder state = states[in.readShort()];
      for (int left = in.readInt(); left > 0; left--) {
        state.sendHeapEntry(in);
      }
    }
  }
}
