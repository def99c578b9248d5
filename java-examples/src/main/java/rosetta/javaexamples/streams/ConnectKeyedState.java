package rosetta.javaexamples.streams;

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.Click;

/**
 * Names each user who has both clicked and bought, once.
 *
 * <p>With both inputs keyed alike, a user's rows meet in one subtask and share that key's state.
 * Either input can run ahead, so each side notes its own row and looks for the other. Code that
 * expects the click first works in a small test and loses users under load.
 */
public final class ConnectKeyedState implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Click> clicks = job.input("clicks", Click.class);
    DataStream<Purchase> purchases = job.input("purchases", Purchase.class);

    DataStream<String> customers =
        clicks
            .connect(purchases)
            .keyBy(Click::user, Purchase::user)
            .process(new SeenInBoth())
            .uid("customers");

    job.output(customers);
  }

  static final class SeenInBoth extends KeyedCoProcessFunction<String, Click, Purchase, String> {
    private transient ValueState<Boolean> clicked;
    private transient ValueState<Boolean> bought;

    @Override
    public void open(OpenContext context) {
      clicked = getRuntimeContext().getState(new ValueStateDescriptor<>("clicked", Types.BOOLEAN));
      bought = getRuntimeContext().getState(new ValueStateDescriptor<>("bought", Types.BOOLEAN));
    }

    @Override
    public void processElement1(Click click, Context context, Collector<String> out)
        throws Exception {
      if (completes(clicked, bought)) {
        out.collect(click.user());
      }
    }

    @Override
    public void processElement2(Purchase purchase, Context context, Collector<String> out)
        throws Exception {
      if (completes(bought, clicked)) {
        out.collect(purchase.user());
      }
    }

    private static boolean completes(ValueState<Boolean> own, ValueState<Boolean> other)
        throws Exception {
      // State that was never set is null.
      boolean isFirst = own.value() == null;
      if (isFirst) {
        own.update(true);
      }
      return isFirst && other.value() != null;
    }
  }
}
