package rosetta.javaexamples.windows;

import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The mean of each class's scores in count windows, with {@code aggregate}.
 *
 * <p>Unlike {@code reduce}, it has three types: the row, the accumulator and the result. It is
 * never told the key, so the accumulator takes the class from the rows. Only merging windows, such
 * as sessions, call {@code merge}.
 */
public final class WindowAggregate implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Score> scores = job.input("scores", Score.class);

    DataStream<ClassMean> means =
        scores
            .keyBy(Score::className)
            .countWindow(job.count("size"))
            .aggregate(new Average())
            .uid("means");

    job.output(means);
  }

  public record Tally(String className, long sum, long count) {}

  public record ClassMean(String className, double mean) {}

  static final class Average implements AggregateFunction<Score, Tally, ClassMean> {
    @Override
    public Tally createAccumulator() {
      return new Tally("", 0, 0);
    }

    @Override
    public Tally add(Score score, Tally tally) {
      return new Tally(score.className(), tally.sum() + score.score(), tally.count() + 1);
    }

    @Override
    public Tally merge(Tally left, Tally right) {
      return new Tally(left.className(), left.sum() + right.sum(), left.count() + right.count());
    }

    @Override
    public ClassMean getResult(Tally tally) {
      return new ClassMean(tally.className(), (double) tally.sum() / tally.count());
    }
  }
}
