package rosetta.javaexamples.streams;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Sends odd numbers and multiples of five to side outputs, each with a type of its own. A row can
 * go to several outputs, as 5 does, or to none.
 *
 * <p>Flink tells tags apart by their id alone. Two tags with one id and one type are one output,
 * and with different types they are refused when the job is built.
 */
public final class SideOutputs implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Integer> numbers = job.input("numbers", Integer.class);

    SingleOutputStreamOperator<Integer> all = numbers.process(new Classify());

    job.output("all", all);
    job.output("odd", all.getSideOutput(ODD));
    job.output("fives", all.getSideOutput(FIVES));
  }

  public record Multiple(int number, int times) {}

  static final OutputTag<String> ODD = new OutputTag<>("odd", Types.STRING);
  static final OutputTag<Multiple> FIVES =
      new OutputTag<>("fives", TypeInformation.of(Multiple.class));

  static final class Classify extends ProcessFunction<Integer, Integer> {
    @Override
    public void processElement(Integer number, Context context, Collector<Integer> out) {
      out.collect(number);
      if (number % 2 != 0) {
        context.output(ODD, number + " is odd");
      }
      if (number % 5 == 0) {
        context.output(FIVES, new Multiple(number, number / 5));
      }
    }
  }
}
