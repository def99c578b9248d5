package rosetta.core.run;

import java.util.Set;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.graph.StreamGraph;
import rosetta.core.output.Delivery;

/** A Flink that takes jobs. */
public interface Cluster extends AutoCloseable {
  JobClient submit(StreamGraph job) throws Exception;

  boolean isEmbedded();

  /** The settings that a job starts from. */
  default Configuration defaults() {
    return new Configuration();
  }

  /** The ids of the jobs that other commands have left running there. */
  default Set<String> runningJobs() {
    return Set.of();
  }

  /** How one job's results come back to this process. */
  Delivery newDelivery();

  @Override
  void close();
}
