package rosetta.javaexamples.windows;

import java.util.Objects;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * What the removed {@code fold(initial)(step)} did, on a window and on a keyed stream.
 *
 * <p>On a window it becomes {@code aggregate}: the initial value is the accumulator and the step is
 * {@code add}. Fold had no {@code merge}, so sessions refused it; if you write one, count the
 * initial value only once. On a keyed stream it becomes a map with one value of state.
 */
public final class WindowFold implements Job {
  @Override
  public void build(JobContext job) {
    KeyedStream<Score, String> byClass = job.input("scores", Score.class).keyBy(Score::className);

    DataStream<ClassTotal> windowed =
        byClass.countWindow(job.count("size")).aggregate(new WindowedFold()).uid("windowed");

    DataStream<ClassTotal> rolling = byClass.map(new RollingFold()).uid("rolling");

    job.output("windowed", windowed);
    job.output("rolling", rolling);
  }

  static final ClassTotal INITIAL = new ClassTotal("", 0);

  static ClassTotal step(ClassTotal soFar, Score next) {
    return new ClassTotal(next.className(), soFar.total() + next.score());
  }

  static final class WindowedFold implements AggregateFunction<Score, ClassTotal, ClassTotal> {
    @Override
    public ClassTotal createAccumulator() {
      return INITIAL;
    }

    @Override
    public ClassTotal add(Score next, ClassTotal soFar) {
      return step(soFar, next);
    }

    @Override
    public ClassTotal merge(ClassTotal left, ClassTotal right) {
      return new ClassTotal(left.className(), left.total() + right.total() - INITIAL.total());
    }

    @Override
    public ClassTotal getResult(ClassTotal soFar) {
      return soFar;
    }
  }

  static final class RollingFold extends RichMapFunction<Score, ClassTotal> {
    private transient ValueState<ClassTotal> soFar;

    @Override
    public void open(OpenContext context) {
      soFar = getRuntimeContext().getState(new ValueStateDescriptor<>("so-far", ClassTotal.class));
    }

    @Override
    public ClassTotal map(Score next) throws Exception {
      ClassTotal folded = step(Objects.requireNonNullElse(soFar.value(), INITIAL), next);
      soFar.update(folded);
      return folded;
    }
  }
}
