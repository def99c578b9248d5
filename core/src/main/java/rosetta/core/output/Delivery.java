package rosetta.core.output;

import java.io.IOException;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Brings chunks of results from the job to the process that started it. */
public interface Delivery {
  /** May be called from several threads at once. */
  interface Receiver {
    void receive(byte[] chunk) throws IOException;
  }

  void deliver(String output, DataStream<byte[]> chunks, Receiver receiver);

  default void started(JobClient job) {}

  /** Returns once the ended job's last chunk has been received. */
  void finish() throws IOException;
}
