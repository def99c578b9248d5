package rosetta.javaexamples.partitioning;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Turns chaining off for the whole job, so that every operator is a task of its own.
 *
 * <p>The web UI then shows each operator's load, which helps to find a slow one. The price is a
 * thread for each subtask and serializing every row at every step. The job needs no more slots,
 * since its tasks still share them.
 */
public final class ChainingOff implements Job {
  @Override
  public void build(JobContext job) {
    job.env().disableOperatorChaining();
    DataStream<Integer> numbers = job.input("numbers", Integer.class);

    DataStream<Long> aboveFive =
        numbers
            .map(number -> number + 1L)
            .name("add one")
            .filter(number -> number > 5)
            .name("above five");

    job.output(aboveFive);
  }
}
