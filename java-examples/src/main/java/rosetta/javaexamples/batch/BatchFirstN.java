package rosetta.javaexamples.batch;

import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.operators.Order;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code first(n)}: overall, after {@code groupBy}, and after {@code sortGroup}
 * by name, descending.
 *
 * <p>Batch mode hands an operator one key's rows after another, sorted on disk, so a counter is all
 * it needs. The sort does not keep the input's order unless the timestamps spell it out.
 */
public final class BatchFirstN implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<Term> terms = job.input("terms", Term.class);
    int n = job.count("first");

    DataStream<Term> overall = terms.filter(new FirstOfEachGroup(n, term -> 0L)).setParallelism(1);

    DataStream<Term> perGroup =
        terms
            .assignTimestampsAndWatermarks(RowNumbers.asTimestamps())
            .keyBy(Term::group)
            .filter(new FirstOfEachGroup(n, Term::group))
            .uid("per-group");

    // The sort takes the parallelism of its input. A change before the filter would shuffle it.
    DataStream<Term> perSortedGroup =
        terms
            .keyBy(Term::group)
            .fullWindowPartition()
            .sortPartition(Term::name, Order.DESCENDING)
            .uid("sorted-groups")
            .setParallelism(job.env().getParallelism())
            .filter(new FirstOfEachGroup(n, Term::group))
            .setParallelism(job.env().getParallelism());

    job.output("overall", overall);
    job.output("per-group", perGroup);
    job.output("per-sorted-group", perSortedGroup);
  }

  public record Term(long group, String name) {}

  /** Plain fields are enough: a batch task that fails starts again from its first row. */
  private static final class FirstOfEachGroup implements FilterFunction<Term> {
    private final int n;
    private final KeySelector<Term, Long> groupOf;
    private long group;
    private long seen;

    FirstOfEachGroup(int n, KeySelector<Term, Long> groupOf) {
      this.n = n;
      this.groupOf = groupOf;
    }

    @Override
    public boolean filter(Term term) throws Exception {
      long next = groupOf.getKey(term);
      seen = next == group ? seen + 1 : 1;
      group = next;
      return seen <= n;
    }
  }
}
