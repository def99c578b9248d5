package rosetta.core.run;

import java.io.IOException;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import rosetta.core.Job;
import rosetta.core.catalogue.JobOptions;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.ends.OwnEnds;
import rosetta.core.input.Input;
import rosetta.core.output.Destination;

/** A job with its inputs and options settled: what either twin is run on. */
public record Run(JobSpec job, JobOptions options, List<Input> inputs, int parallelism) {
  public boolean isLive() {
    return inputs.stream().anyMatch(input -> input.place().isLive());
  }

  public StreamGraph plan(Job twin, Destination destination) throws IOException {
    try (OwnEnds ends = newEnds()) {
      return plan(twin, destination, ends);
    }
  }

  private OwnEnds newEnds() {
    return new OwnEnds(new StreamExecutionEnvironment(settings()));
  }

  private StreamGraph plan(Job twin, Destination destination, OwnEnds ends) throws IOException {
    StreamExecutionEnvironment env = new StreamExecutionEnvironment(settings());
    Pipeline pipeline = new Pipeline(env, this, ends);
    twin.build(pipeline);
    destination.attach(pipeline.outputs());
    return ExchangeFusion.graphOf(env);
  }

  public RunningJob start(Job twin, Destination destination, Cluster cluster) throws Exception {
    OwnEnds ends = newEnds();
    try {
      JobClient client = cluster.submit(plan(twin, destination, ends));
      return new RunningJob(client, destination, ends, cluster);
    } catch (Exception e) {
      ends.close();
      throw e;
    }
  }

  private Configuration settings() {
    Configuration settings = new Configuration();
    settings.set(PipelineOptions.NAME, job.name());
    settings.set(CoreOptions.DEFAULT_PARALLELISM, parallelism);
    settings.set(PipelineOptions.GENERIC_TYPES, false);
    settings.set(PipelineOptions.OBJECT_REUSE, true);
    settings.set(RestartStrategyOptions.RESTART_STRATEGY, "none");
    return settings;
  }
}
