package rosetta.migration.savepoint.reader;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.core.memory.DataOutputViewStreamWrapper;

/** What the old job's process says: batches of messages, each message led by a letter. */
public final class Replies {
  private static final int BEGIN = 'b';
  private static final int ENTRY = 'e';
  private static final int RESULT = 'r';
  private static final int REFUSAL = 'n';
  private static final int BATCH_BYTES = 1 << 16;

  /** Stands for a state's name where a whole file cannot be read. */
  public static final String EVERY_STATE = "all";

  private Replies() {}

  /** Takes the messages about one state file. */
  public interface Listener {
    /** Comes before a state's first entry. */
    void begin(String state, Coverage coverage) throws IOException;

    void accept(Entry entry) throws IOException;

    /** The old job cannot deliver this state. The others go on. */
    void refuse(String state, String reason);
  }

  interface Step {
    void run() throws Exception;
  }

  static final class Sender {
    private final DataOutputViewStreamWrapper pipe;
    private final DataOutputSerializer batch = new DataOutputSerializer(2 * BATCH_BYTES);
    private final Map<String, Long> stillWanted = new HashMap<>();
    private ValueCodec codec = new ValueCodec();
    private int endOfLastMessage;
    private long limit;

    Sender(OutputStream pipe) {
      this.pipe = new DataOutputViewStreamWrapper(pipe);
    }

    void answer(Request request) throws IOException {
      limit = request.limit;
      stillWanted.clear();
      request.skipped.forEach(state -> stillWanted.put(state, 0L));
      attempt(EVERY_STATE, () -> request.file.send(this));
      finish(null);
    }

    boolean wants(String state) {
      return stillWanted.getOrDefault(state, limit) > 0;
    }

    boolean wantsOnlyTheStart() {
      return limit != Request.ALL;
    }

    /** Takes a step for a state that is still wanted. A failure refuses that state alone. */
    void forState(String state, Step step) throws IOException {
      if (wants(state)) {
        attempt(state, step);
      }
    }

    Dissector begin(String name, Object serializers) throws IOException {
      Coverage coverage = new Coverage(serializers);
      batch.write(BEGIN);
      codec.writeName(name, batch);
      Frames.writeSized(JavaSerialization.write(coverage), batch);
      endOfLastMessage = batch.length();
      return new Dissector(coverage);
    }

    void send(Entry entry) throws IOException {
      batch.write(ENTRY);
      codec.writeName(entry.state, batch);
      codec.write(entry.key, batch);
      codec.write(entry.namespace, batch);
      codec.write(entry.mapKey, batch);
      codec.write(entry.value, batch);
      endOfLastMessage = batch.length();
      if (wantsOnlyTheStart()) {
        stillWanted.put(entry.state, stillWanted.getOrDefault(entry.state, limit) - 1);
      }
      if (batch.length() >= BATCH_BYTES) {
        flush();
      }
    }

    void finish(Object result) throws IOException {
      batch.write(RESULT);
      Frames.writeSized(JavaSerialization.write(result), batch);
      flush();
    }

    private void attempt(String state, Step step) throws IOException {
      try {
        step.run();
      } catch (CannotCarry e) {
        refuse(state, e.getMessage());
      } catch (OutOfMemoryError e) {
        refuse(state, "a single value or a subtask's operator state is too large; raise --heap");
      } catch (Exception | LinkageError | StackOverflowError e) {
        refuse(state, "the old job's classes cannot read it: " + CannotCarry.reason(e));
      }
    }

    // A message that broke off may have spelled out names, so both ends start a new codec.
    private void refuse(String state, String reason) throws IOException {
      stillWanted.put(state, 0L);
      batch.setPosition(endOfLastMessage);
      codec = new ValueCodec();
      batch.write(REFUSAL);
      batch.writeUTF(state);
      codec.write(reason, batch);
      flush();
    }

    private void flush() throws IOException {
      Frames.writeSized(batch.getCopyOfBuffer(), pipe);
      pipe.flush();
      batch.clear();
      endOfLastMessage = 0;
    }
  }

  /** The other end of a sender. */
  public static final class Receiver {
    private final DataInputViewStreamWrapper pipe;
    private ValueCodec codec = new ValueCodec();

    public Receiver(DataInputViewStreamWrapper pipe) {
      this.pipe = pipe;
    }

    /** Hands on all messages up to a result, which it returns. */
    public Object receive(Listener listener) throws IOException {
      while (true) {
        DataInputDeserializer batch = new DataInputDeserializer(Frames.readSized(pipe));
        while (batch.available() > 0) {
          int letter = batch.readByte();
          if (letter == RESULT) {
            return JavaSerialization.read(Frames.readSized(batch));
          }
          deliver(letter, batch, listener);
        }
      }
    }

    private void deliver(int letter, DataInputDeserializer in, Listener listener)
        throws IOException {
      if (letter == REFUSAL) {
        codec = new ValueCodec();
        listener.refuse(in.readUTF(), (String) codec.read(in));
      } else if (letter == BEGIN) {
        listener.begin(codec.readName(in), (Coverage) JavaSerialization.read(Frames.readSized(in)));
      } else {
        listener.accept(
            new Entry(
                codec.readName(in),
                codec.read(in),
                codec.read(in),
                codec.read(in),
                codec.read(in)));
      }
    }
  }
}
