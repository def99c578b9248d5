package rosetta.javaexamples.windows;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Who is in each tumbling and each sliding count window of a class's scores.
 *
 * <p>Count windows know no time. A tumbling one that never fills is never emitted, not even when
 * the input ends. A sliding one fires after every {@code slide} rows, full or not.
 */
public final class WindowCount implements Job {
  @Override
  public void build(JobContext job) {
    KeyedStream<Score, String> byClass = job.input("scores", Score.class).keyBy(Score::className);
    int size = job.count("size");

    DataStream<Members> tumbling =
        byClass.countWindow(size).process(new ListMembers()).uid("tumbling");

    DataStream<Members> sliding =
        byClass.countWindow(size, job.count("slide")).process(new ListMembers()).uid("sliding");

    job.output("tumbling", tumbling);
    job.output("sliding", sliding);
  }

  public record Members(String className, String students) {}

  static final class ListMembers
      extends ProcessWindowFunction<Score, Members, String, GlobalWindow> {
    @Override
    public void process(
        String className, Context context, Iterable<Score> scores, Collector<Members> out) {
      List<String> students = new ArrayList<>();
      scores.forEach(score -> students.add(score.student()));
      out.collect(new Members(className, String.join(" + ", students)));
    }
  }
}
