package rosetta.cli.state;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.streaming.util.AbstractStreamOperatorTestHarness;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.core.catalogue.Language;

@SuppressWarnings("try") // The harness's close() is declared to throw any exception.
class OperatorStateTest {
  @ParameterizedTest
  @EnumSource(Language.class)
  void oneSubtaskTakesOverTheHighsOfThree(Language language) throws Exception {
    OperatorSubtaskState ofThree =
        AbstractStreamOperatorTestHarness.repackageState(
            checkpointAfter(language, 10),
            checkpointAfter(language, 30),
            checkpointAfter(language, 20));

    try (var restored = JobOperator.of(language, "state-operator", "local-highs")) {
      restored.initializeState(
          AbstractStreamOperatorTestHarness.repartitionOperatorState(ofThree, 3, 3, 1, 0));
      restored.open();
      for (double temperature : new double[] {25, 30, 31}) {
        restored.processElement(temperature, 0);
      }

      assertThat(restored.extractOutputValues()).containsExactly(31.0);
    }
  }

  private static OperatorSubtaskState checkpointAfter(Language language, double temperature)
      throws Exception {
    try (var subtask = JobOperator.of(language, "state-operator", "local-highs")) {
      subtask.open();
      subtask.processElement(temperature, 0);
      return subtask.snapshot(1, 0);
    }
  }
}
