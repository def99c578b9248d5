package rosetta.javaexamples.windows;

import org.apache.flink.api.common.functions.ReduceFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;
import org.apache.flink.streaming.api.windowing.triggers.PurgingTrigger;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.sensors.SensorReading;

/**
 * Each sensor's hottest reading in a global window: one window for each key, with no end.
 *
 * <p>Without a trigger it never fires. A count trigger reports on all rows so far, and a purging
 * one on those since it last fired, which is exactly what {@code countWindow} builds.
 */
public final class WindowGlobal implements Job {
  @Override
  public void build(JobContext job) {
    KeyedStream<SensorReading, String> bySensor =
        job.input("readings", SensorReading.class).keyBy(SensorReading::id);
    int count = job.count("count");
    ReduceFunction<SensorReading> hotter =
        (soFar, next) -> next.temperature() > soFar.temperature() ? next : soFar;

    DataStream<SensorReading> untriggered =
        bySensor.window(GlobalWindows.create()).reduce(hotter).uid("untriggered");

    DataStream<SensorReading> counted =
        bySensor
            .window(GlobalWindows.create())
            .trigger(CountTrigger.of(count))
            .reduce(hotter)
            .uid("counted");

    DataStream<SensorReading> purged =
        bySensor
            .window(GlobalWindows.create())
            .trigger(PurgingTrigger.of(CountTrigger.of(count)))
            .reduce(hotter)
            .uid("purged");

    job.output("untriggered", untriggered);
    job.output("counted", counted);
    job.output("purged", purged);
  }
}
