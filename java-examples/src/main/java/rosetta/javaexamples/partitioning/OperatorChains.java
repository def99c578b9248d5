package rosetta.javaexamples.partitioning;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Names six operators and cuts them into four tasks. The results do not change.
 *
 * <p>Neighbours of equal parallelism with no partitioning between them form a chain: one task, in
 * which a row passes by a method call. {@code startNewChain} cuts before the operator that it is
 * called on; {@code disableChaining} cuts before and after. A name shows in logs and metrics, a
 * description in the web UI. Neither identifies state; a uid does.
 */
public final class OperatorChains implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Integer> numbers = job.input("numbers", Integer.class);

    DataStream<Long> chained =
        numbers
            .map(number -> number + 1L)
            .name("add one")
            .filter(number -> number > 5)
            .name("above five")
            .setDescription("Drops 5 and everything below");

    DataStream<Long> newChain =
        chained
            .map(number -> number * 3)
            .name("triple")
            .startNewChain()
            .filter(number -> number % 2 == 0)
            .name("even");

    DataStream<Long> alone = newChain.map(number -> number / 2).name("halve").disableChaining();

    DataStream<Long> negated = alone.map(number -> -number).name("negate");

    job.output(negated);
  }
}
