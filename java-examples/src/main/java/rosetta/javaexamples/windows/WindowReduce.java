package rosetta.javaexamples.windows;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The sum of each class's scores in count windows, with {@code reduce}.
 *
 * <p>A window keeps one value, and that value has the type of the rows, so the rows are converted
 * first. With windows of two, a class's third score waits for a fourth and is never emitted.
 */
public final class WindowReduce implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Score> scores = job.input("scores", Score.class);

    DataStream<ClassTotal> totals =
        scores
            .map(score -> new ClassTotal(score.className(), score.score()))
            .setParallelism(1) // Parallel maps would change which scores share a window.
            .keyBy(ClassTotal::className)
            .countWindow(job.count("size"))
            .reduce(
                (soFar, next) -> new ClassTotal(soFar.className(), soFar.total() + next.total()))
            .uid("totals");

    job.output(totals);
  }
}
