package rosetta.core.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Delivery inside one JVM. Flink copies a sink, so the sink finds its receiver by a key. */
public final class LocalDelivery implements Delivery {
  private static final Map<UUID, Receiver> RECEIVERS = new ConcurrentHashMap<>();

  private final List<UUID> keys = new ArrayList<>();

  @Override
  public void deliver(String output, DataStream<byte[]> chunks, Receiver receiver) {
    UUID key = UUID.randomUUID();
    keys.add(key);
    RECEIVERS.put(key, receiver);
    chunks
        .sinkTo(new ReceiverSink(key))
        .name(output)
        .uid("output-" + output)
        .setParallelism(chunks.getParallelism());
  }

  @Override
  public void finish() {
    keys.forEach(RECEIVERS::remove);
  }

  private record ReceiverSink(UUID key) implements Sink<byte[]> {
    @Override
    public SinkWriter<byte[]> createWriter(WriterInitContext context) {
      Receiver receiver = RECEIVERS.get(key);
      return new SinkWriter<>() {
        @Override
        public void write(byte[] chunk, Context context) throws IOException {
          receiver.receive(chunk);
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {}
      };
    }
  }
}
