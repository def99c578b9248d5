package rosetta.javaexamples.connectors;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The numbers from 1 up, with {@code fromSequence}, which replaces {@code generateSequence}.
 *
 * <p>Both ends are included. The range is cut into one split for each subtask, so the numbers
 * arrive in order only at parallelism 1.
 */
public final class SourceSequence implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Long> numbers = job.env().fromSequence(1, job.count("to")).uid("numbers");

    job.output(numbers);
  }
}
