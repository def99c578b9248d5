package rosetta.javaexamples.batch;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.types.StringValue;

/**
 * Texts that are added first and read afterwards. All but the first 10,000 wait in a temporary
 * file.
 */
final class SpillingList {
  private static final int IN_MEMORY = 10_000;

  private final List<String> head = new ArrayList<>();
  private FileChannel file;
  private DataOutputStream tail;
  private long spilled;

  void add(String text) throws IOException {
    if (head.size() < IN_MEMORY) {
      head.add(text);
      return;
    }
    if (file == null) {
      file =
          FileChannel.open(
              Files.createTempFile("spill", null),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
      tail = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
    }
    StringValue.writeString(text, tail);
    spilled++;
  }

  boolean isEmpty() {
    return head.isEmpty();
  }

  void forEach(Consumer<String> action) throws IOException {
    head.forEach(action);
    if (file != null) {
      tail.flush();
      var in =
          new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
      for (long row = 0; row < spilled; row++) {
        action.accept(StringValue.readString(in));
      }
    }
  }

  void clear() throws IOException {
    head.clear();
    spilled = 0;
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
