package rosetta.core.input;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/** What a checkpoint holds of an input: how far the job is in each file or partition. */
record ReadPosition(Map<String, Mark> marks) implements SourceSplit {
  /**
   * A place in one file or partition.
   *
   * @param position the last line that the job has had, or the next offset
   * @param digest in a watched folder, a hash of the rows up to there
   */
  record Mark(long position, long digest) {
    static final Mark START = new Mark(0, 0);
  }

  @Override
  public String splitId() {
    return "input";
  }

  static final class Serializer implements SimpleVersionedSerializer<ReadPosition> {
    @Override
    public int getVersion() {
      return 1;
    }

    @Override
    public byte[] serialize(ReadPosition position) throws IOException {
      DataOutputSerializer out = new DataOutputSerializer(64);
      for (Map.Entry<String, Mark> file : position.marks().entrySet()) {
        out.writeUTF(file.getKey());
        out.writeLong(file.getValue().position());
        out.writeLong(file.getValue().digest());
      }
      return out.getCopyOfBuffer();
    }

    @Override
    public ReadPosition deserialize(int version, byte[] bytes) throws IOException {
      DataInputDeserializer in = new DataInputDeserializer(bytes);
      Map<String, Mark> marks = new HashMap<>();
      while (in.available() > 0) {
        marks.put(in.readUTF(), new Mark(in.readLong(), in.readLong()));
      }
      return new ReadPosition(marks);
    }
  }
}
