package rosetta.javaexamples.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;
import org.junit.jupiter.api.Test;
import rosetta.core.Job;
import rosetta.core.run.Results;

class OutputTagsTest {
  @Test
  void twoTagsWithOneIdAndOneTypeAreOneOutput() throws Exception {
    Job readsThroughAnotherTag =
        job ->
            job.output(
                job.input("numbers", Integer.class)
                    .process(new SplitSelect.ByParity())
                    .getSideOutput(new OutputTag<>("odd", Types.INT)));

    // chaining-off lends its description: numbers in, numbers out.
    assertThat(Results.of(Results.parse("chaining-off"), readsThroughAnotherTag).rows())
        .containsExactly("1", "3", "5", "7", "9");
  }

  @Test
  void twoTagsWithOneIdAndTwoTypesAreRefused() {
    var all = new StreamExecutionEnvironment().fromData(1).process(new SideOutputs.Classify());
    all.getSideOutput(SideOutputs.ODD);

    assertThatThrownBy(() -> all.getSideOutput(SplitSelect.ODD))
        .hasMessageContaining("requested with a different type");
  }
}
