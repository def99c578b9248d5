package rosetta.javaexamples.basics;

import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * One function in four styles, with equal results.
 *
 * <p>Flink serializes a function and gives each subtask its own copy, so all that it captures must
 * be serializable. A rich function builds the rest in {@code open}, which takes an {@code
 * OpenContext} in Flink 2. {@code open} and {@code close} run once for each subtask. {@code close}
 * also runs after a failure, so it does not mean that the input is complete.
 */
public final class FunctionStyles implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Click> clicks = job.input("clicks", Click.class);

    DataStream<String> named = clicks.map(new Describe());

    DataStream<String> anonymous =
        clicks.map(
            new MapFunction<Click, String>() {
              @Override
              public String map(Click click) {
                return describe(click);
              }
            });

    DataStream<String> lambda = clicks.map(click -> describe(click));

    DataStream<String> rich = clicks.map(new RichDescribe());

    job.output("named", named);
    job.output("anonymous", anonymous);
    job.output("lambda", lambda);
    job.output("rich", rich);
  }

  static String describe(Click click) {
    return click.user() + " opened " + click.url();
  }

  static final class Describe implements MapFunction<Click, String> {
    @Override
    public String map(Click click) {
      return describe(click);
    }
  }

  static class RichDescribe extends RichMapFunction<Click, String> {
    private static final Logger LOG = LoggerFactory.getLogger(RichDescribe.class);
    private int subtask;
    private long described;

    @Override
    public void open(OpenContext context) {
      subtask = getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
      LOG.info("Subtask {} opens", subtask);
    }

    @Override
    public String map(Click click) {
      described++;
      return describe(click);
    }

    @Override
    public void close() {
      LOG.info("Subtask {} closes after {} clicks", subtask, described);
    }
  }
}
