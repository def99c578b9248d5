package rosetta.javaexamples.streams;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Splits numbers into even and odd, and selects them singly and together.
 *
 * <p>Flink no longer has {@code split} and {@code select}. Each name becomes an output tag, {@code
 * split} a process function, {@code select("even")} a side output and {@code select("even", "odd")}
 * a union of two. That union would repeat a row that was sent to both tags.
 */
public final class SplitSelect implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Integer> numbers = job.input("numbers", Integer.class);

    SingleOutputStreamOperator<Integer> split = numbers.process(new ByParity());

    DataStream<Integer> even = split.getSideOutput(EVEN);
    DataStream<Integer> odd = split.getSideOutput(ODD);
    DataStream<Integer> both = even.union(odd);

    job.output("even", even);
    job.output("odd", odd);
    job.output("both", both);
  }

  static final OutputTag<Integer> EVEN = new OutputTag<>("even", Types.INT);
  static final OutputTag<Integer> ODD = new OutputTag<>("odd", Types.INT);

  static final class ByParity extends ProcessFunction<Integer, Integer> {
    @Override
    public void processElement(Integer number, Context context, Collector<Integer> out) {
      context.output(number % 2 == 0 ? EVEN : ODD, number);
    }
  }
}
