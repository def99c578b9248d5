package rosetta.javaexamples.batch;

import java.util.Comparator;
import java.util.PriorityQueue;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code first(n)}: overall, after {@code groupBy}, and after {@code sortGroup}
 * by name, descending.
 *
 * <p>Batch mode hands an operator one key's rows after another, sorted on disk, so plain fields do
 * for state. That sort does not keep the input's order unless the timestamps spell it out. A sorted
 * group needs only a heap of n rows. Avoid {@code sortPartition} on a keyed stream: on Flink 2.3.0
 * its order is wrong once it spills.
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

    DataStream<Term> perSortedGroup =
        terms.keyBy(Term::group).process(new HighestNames(n)).uid("per-sorted-group");

    job.output("overall", overall);
    job.output("per-group", perGroup);
    job.output("per-sorted-group", perSortedGroup);
  }

  public record Term(long group, String name) {}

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

  private static final class HighestNames extends KeyedProcessFunction<Long, Term, Term> {
    private final int n;
    private final PriorityQueue<String> highest = new PriorityQueue<>();

    HighestNames(int n) {
      this.n = n;
    }

    @Override
    public void processElement(Term term, Context context, Collector<Term> out) {
      if (highest.isEmpty()) {
        // Fires after the key's last row.
        context.timerService().registerEventTimeTimer(Long.MAX_VALUE);
      }
      highest.add(term.name());
      if (highest.size() > n) {
        highest.remove();
      }
    }

    @Override
    public void onTimer(long time, OnTimerContext context, Collector<Term> out) {
      highest.stream()
          .sorted(Comparator.reverseOrder())
          .forEach(name -> out.collect(new Term(context.getCurrentKey(), name)));
      highest.clear();
    }
  }
}
