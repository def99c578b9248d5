package rosetta.javaexamples.windows;

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The sum of each class's scores in count windows, with the older {@code apply}.
 *
 * <p>Like {@code process}, it keeps every row until the window fires. It gets the key and the
 * window but no context, so it has no watermark, no per-window state and no side outputs.
 */
public final class WindowApply implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Score> scores = job.input("scores", Score.class);

    DataStream<ClassTotal> totals =
        scores
            .keyBy(Score::className)
            .countWindow(job.count("size"))
            .apply(new Sum())
            .uid("totals");

    job.output(totals);
  }

  static final class Sum implements WindowFunction<Score, ClassTotal, String, GlobalWindow> {
    @Override
    public void apply(
        String className, GlobalWindow window, Iterable<Score> scores, Collector<ClassTotal> out) {
      long total = 0;
      for (Score score : scores) {
        total += score.score();
      }
      out.collect(new ClassTotal(className, total));
    }
  }
}
