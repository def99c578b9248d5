package rosetta.javaexamples.streams;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Merges streams of one type.
 *
 * <p>{@code union} is SQL's UNION ALL: a row in two inputs comes out twice, and a stream united
 * with itself is doubled. It adds no operator, only more inputs to the next one, which reads them
 * in no fixed order.
 */
public final class StreamUnion implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Integer> numbers = job.input("numbers", Integer.class);

    DataStream<Integer> small = numbers.filter(number -> number <= 3);
    DataStream<Integer> even = numbers.filter(number -> number % 2 == 0);
    DataStream<Integer> merged = small.union(even);

    DataStream<Integer> twice = numbers.union(numbers);

    job.output("merged", merged);
    job.output("twice", twice);
  }
}
