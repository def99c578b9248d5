package rosetta.migration.savepoint.reader;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.core.memory.DataOutputViewStreamWrapper;

/** What the old job's process says: batches of messages, each message led by a letter. */
public final class Replies {
  private static final int BEGIN = 'b';
  private static final int ENTRY = 'e';
  private static final int RESULT = 'r';
  private static final int FAILURE = 'f';
  private static final int BATCH_BYTES = 1 << 16;

  private Replies() {}

  /** Takes the messages about one state file. */
  public interface Listener {
    /** Comes before a state's first entry. */
    void begin(String state, Coverage coverage) throws IOException;

    void accept(Entry entry) throws IOException;
  }

  /** A failure in the old job's process, or in taking one of its entries. */
  public static final class Failure extends RuntimeException {
    /** The state in hand, or an empty text. */
    public final String state;

    Failure(String state, String reason) {
      super(reason);
      this.state = state;
    }
  }

  static final class Sender {
    private final DataOutputViewStreamWrapper pipe;
    private final DataOutputSerializer batch = new DataOutputSerializer(2 * BATCH_BYTES);
    private final ValueCodec codec = new ValueCodec();
    private String state = "";

    Sender(OutputStream pipe) {
      this.pipe = new DataOutputViewStreamWrapper(pipe);
    }

    /** Names the state that a failure from now on is about. */
    void about(String name) {
      state = name;
    }

    Dissector begin(String name, Object serializers) throws IOException {
      about(name);
      Coverage coverage = new Coverage(serializers);
      batch.write(BEGIN);
      codec.writeName(name, batch);
      Frames.writeSized(JavaSerialization.write(coverage), batch);
      return new Dissector(coverage);
    }

    void send(Entry entry) throws IOException {
      batch.write(ENTRY);
      codec.writeName(entry.state, batch);
      codec.write(entry.key, batch);
      codec.write(entry.namespace, batch);
      codec.write(entry.mapKey, batch);
      codec.write(entry.value, batch);
      if (batch.length() >= BATCH_BYTES) {
        flush();
      }
    }

    void finish(Object result) throws IOException {
      batch.write(RESULT);
      Frames.writeSized(JavaSerialization.write(result), batch);
      flush();
      about("");
    }

    void fail(Throwable failure) throws IOException {
      batch.clear();
      batch.write(FAILURE);
      batch.writeUTF(state);
      codec.write(CannotCarry.reason(failure), batch);
      flush();
    }

    private void flush() throws IOException {
      Frames.writeSized(batch.getCopyOfBuffer(), pipe);
      pipe.flush();
      batch.clear();
    }
  }

  /** The other end of a sender. */
  public static final class Receiver {
    private final DataInputViewStreamWrapper pipe;
    private final ValueCodec codec = new ValueCodec();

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
          if (letter == FAILURE) {
            throw new Failure(batch.readUTF(), (String) codec.read(batch));
          }
          deliver(letter, codec.readName(batch), batch, listener);
        }
      }
    }

    private void deliver(int letter, String state, DataInputDeserializer in, Listener listener)
        throws IOException {
      try {
        if (letter == BEGIN) {
          listener.begin(state, (Coverage) JavaSerialization.read(Frames.readSized(in)));
        } else {
          listener.accept(
              new Entry(state, codec.read(in), codec.read(in), codec.read(in), codec.read(in)));
        }
      } catch (CannotCarry e) {
        throw new Failure(state, e.getMessage());
      }
    }
  }
}
