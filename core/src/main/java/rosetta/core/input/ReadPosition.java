package rosetta.core.input;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/** What a checkpoint holds of an input: for each file, the last line that the job has had. */
record ReadPosition(Map<String, Long> linesRead) implements SourceSplit {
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
      for (Map.Entry<String, Long> file : position.linesRead().entrySet()) {
        out.writeUTF(file.getKey());
        out.writeLong(file.getValue());
      }
      return out.getCopyOfBuffer();
    }

    @Override
    public ReadPosition deserialize(int version, byte[] bytes) throws IOException {
      DataInputDeserializer in = new DataInputDeserializer(bytes);
      Map<String, Long> linesRead = new HashMap<>();
      while (in.available() > 0) {
        linesRead.put(in.readUTF(), in.readLong());
      }
      return new ReadPosition(linesRead);
    }
  }
}
