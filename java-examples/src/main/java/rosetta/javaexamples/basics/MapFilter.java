package rosetta.javaexamples.basics;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * {@code map} turns each row into exactly one; {@code filter} keeps a row or drops it.
 *
 * <p>One stream can feed several operators, and each gets every row. The reader deals its rows out
 * to the parallel subtasks, so above parallelism 1 even a plain {@code map} loses the order.
 */
public final class MapFilter implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Integer> numbers = job.input("numbers", Integer.class);

    DataStream<Long> doubled = numbers.map(number -> number * 2L);

    DataStream<Long> aboveFive = numbers.map(number -> number + 1L).filter(number -> number > 5);

    job.output("doubled", doubled);
    job.output("above-five", aboveFive);
  }
}
