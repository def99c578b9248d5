package rosetta.javaexamples.sensors;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Splits readings into high and low with side outputs, which replace {@code split} and {@code
 * select}.
 *
 * <p>A side output can be taken only from the very operator that wrote it. Flink tells tags apart
 * by their id, so two tags with one id are one output.
 */
public final class SensorSplit implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    SingleOutputStreamOperator<SensorReading> all =
        readings.process(new ByTemperature(job.number("threshold")));

    job.output("high", all.getSideOutput(HIGH));
    job.output("low", all.getSideOutput(LOW));
    job.output("all", all);
  }

  static final OutputTag<SensorReading> HIGH =
      new OutputTag<>("high", TypeInformation.of(SensorReading.class));
  static final OutputTag<SensorReading> LOW =
      new OutputTag<>("low", TypeInformation.of(SensorReading.class));

  static final class ByTemperature extends ProcessFunction<SensorReading, SensorReading> {
    private final double threshold;

    ByTemperature(double threshold) {
      this.threshold = threshold;
    }

    @Override
    public void processElement(
        SensorReading reading, Context context, Collector<SensorReading> out) {
      context.output(reading.temperature() > threshold ? HIGH : LOW, reading);
      out.collect(reading);
    }
  }
}
