package rosetta.javaexamples.basics;

import java.util.Arrays;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Tells Flink the types that erasure hides from it.
 *
 * <p>Flink picks a serializer by reflection. That finds a lambda's result class, but not the
 * arguments of a tuple, a collector or a generic method. Such a job compiles, and throws {@code
 * InvalidTypesException} when the stream is first used. {@code returns} names the type with {@code
 * Types}, a class or a {@code TypeHint}.
 */
public final class TypeInformation implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Click> clicks = job.input("clicks", Click.class);

    // Reflection finds a class without type arguments.
    DataStream<Visit> visits = clicks.map(click -> new Visit(click.user(), click.url()));

    DataStream<Tuple2<String, Long>> pairs =
        clicks
            .map(click -> Tuple2.of(click.user(), click.timestamp()))
            .returns(Types.TUPLE(Types.STRING, Types.LONG));

    DataStream<String> segments =
        clicks
            .flatMap(
                (Click click, Collector<String> out) ->
                    Arrays.stream(click.url().split("/"))
                        .filter(part -> !part.isEmpty())
                        .forEach(out::collect))
            .returns(String.class);

    // The braces make a subclass, which keeps its type arguments.
    DataStream<Tuple2<String, Long>> counted =
        withOne(segments).returns(new TypeHint<Tuple2<String, Long>>() {});

    job.output("visits", visits);
    job.output("pairs", pairs);
    job.output("segments", segments);
    job.output("counted", counted);
  }

  public record Visit(String user, String url) {}

  static <T> SingleOutputStreamOperator<Tuple2<T, Long>> withOne(DataStream<T> rows) {
    return rows.map(row -> Tuple2.of(row, 1L));
  }
}
