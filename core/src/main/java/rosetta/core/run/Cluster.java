package rosetta.core.run;

import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.graph.StreamGraph;
import rosetta.core.output.Delivery;

/** A Flink that takes jobs. */
public interface Cluster extends AutoCloseable {
  JobClient submit(StreamGraph job) throws Exception;

  /** How one job's results come back to this process. */
  Delivery newDelivery();

  @Override
  void close();
}
