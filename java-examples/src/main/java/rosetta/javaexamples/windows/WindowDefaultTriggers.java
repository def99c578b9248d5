package rosetta.javaexamples.windows;

import java.time.Duration;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.assigners.ProcessingTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Asks each window assigner which trigger it uses when it is given none.
 *
 * <p>An assigner only sorts rows into windows; the trigger decides when a window is emitted. Time
 * windows fire once, at their end, by the watermark or by the clock. A global window never fires.
 */
public final class WindowDefaultTriggers implements Job {
  @Override
  public void build(JobContext job) {
    Duration size = Duration.ofSeconds(10);
    Duration slide = Duration.ofSeconds(5);

    List<WindowAssigner<?, ?>> assigners =
        List.of(
            TumblingEventTimeWindows.of(size),
            SlidingEventTimeWindows.of(size, slide),
            EventTimeSessionWindows.withGap(size),
            TumblingProcessingTimeWindows.of(size),
            SlidingProcessingTimeWindows.of(size, slide),
            ProcessingTimeSessionWindows.withGap(size),
            GlobalWindows.create());

    DataStream<Default> defaults =
        job.env().fromData(assigners.stream().map(WindowDefaultTriggers::defaultOf).toList());

    job.output(defaults);
  }

  public record Default(String assigner, String trigger) {}

  static Default defaultOf(WindowAssigner<?, ?> assigner) {
    return new Default(
        assigner.getClass().getSimpleName(),
        assigner.getDefaultTrigger().getClass().getSimpleName());
  }
}
