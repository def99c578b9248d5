package rosetta.javaexamples.windows;

import java.util.stream.StreamSupport;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The median of each class's scores in count windows, with {@code process}.
 *
 * <p>The function gets all of a window's rows at once, so Flink keeps them all until it fires. A
 * median needs that; a sum or a mean does not, and belongs in {@code reduce} or {@code aggregate}.
 */
public final class WindowProcess implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Score> scores = job.input("scores", Score.class);

    DataStream<ClassMedian> medians =
        scores
            .keyBy(Score::className)
            .countWindow(job.count("size"))
            .process(new Median())
            .uid("medians");

    job.output(medians);
  }

  public record ClassMedian(String className, double median) {}

  static final class Median
      extends ProcessWindowFunction<Score, ClassMedian, String, GlobalWindow> {
    @Override
    public void process(
        String className, Context context, Iterable<Score> scores, Collector<ClassMedian> out) {
      int[] sorted =
          StreamSupport.stream(scores.spliterator(), false)
              .mapToInt(Score::score)
              .sorted()
              .toArray();
      double lower = sorted[(sorted.length - 1) / 2];
      double upper = sorted[sorted.length / 2];
      out.collect(new ClassMedian(className, (lower + upper) / 2));
    }
  }
}
