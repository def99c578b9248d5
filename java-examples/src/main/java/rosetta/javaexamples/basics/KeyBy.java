package rosetta.javaexamples.basics;

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Numbers the clicks of each key, for four kinds of key. A key is a function of the row: Flink 2
 * has no {@code keyBy(0)} or {@code keyBy("user")}.
 *
 * <p>A key's {@code hashCode} picks its subtask, so it must be the same in every JVM. Arrays, enums
 * and classes without a {@code hashCode} hash by identity, and Flink refuses them. It does not look
 * inside a record, so put an enum's name there, not the enum.
 */
public final class KeyBy implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Click> clicks = job.input("clicks", Click.class);

    KeyedStream<Click, String> byField = clicks.keyBy(Click::user);

    // At the reader's parallelism, so that the rows reach keyBy in order.
    KeyedStream<Tuple2<String, Long>, String> byTupleElement =
        clicks
            .map(click -> Tuple2.of(click.url(), 1L))
            .returns(Types.TUPLE(Types.STRING, Types.LONG))
            .setParallelism(1)
            .keyBy(pair -> pair.f0);

    KeyedStream<Click, String> byComputedKey = clicks.keyBy(click -> firstFour(click.user()));

    KeyedStream<Click, Tuple2<String, String>> byTwoFields =
        clicks.keyBy(
            click -> Tuple2.of(click.user(), click.url()), Types.TUPLE(Types.STRING, Types.STRING));

    job.output("by-field", numbered(byField).uid("by-field"));
    job.output("by-tuple-element", byTupleElement.sum(1).uid("by-tuple-element"));
    job.output("by-computed-key", numbered(byComputedKey).uid("by-computed-key"));
    job.output("by-two-fields", numbered(byTwoFields).uid("by-two-fields"));
  }

  public record Numbered(String user, String url, long nth) {}

  static String firstFour(String name) {
    int letters = Math.min(4, name.codePointCount(0, name.length()));
    return name.substring(0, name.offsetByCodePoints(0, letters));
  }

  static SingleOutputStreamOperator<Numbered> numbered(KeyedStream<Click, ?> clicks) {
    return clicks.map(new NumberClicks());
  }

  static final class NumberClicks extends RichMapFunction<Click, Numbered> {
    private transient ValueState<Long> seen;

    @Override
    public void open(OpenContext context) {
      seen = getRuntimeContext().getState(new ValueStateDescriptor<>("seen", Types.LONG));
    }

    @Override
    public Numbered map(Click click) throws Exception {
      Long before = seen.value();
      long nth = before == null ? 1 : before + 1;
      seen.update(nth);
      return new Numbered(click.user(), click.url(), nth);
    }
  }
}
