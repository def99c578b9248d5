package rosetta.cli.state;

import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import rosetta.core.catalogue.Language;
import rosetta.core.output.LocalDelivery;
import rosetta.core.output.SpoolDestination;
import rosetta.core.run.Results;
import rosetta.core.run.Run;

/** One operator of a real job, in Flink's harness, where the test moves the clock. */
final class JobOperator {
  private JobOperator() {}

  @SuppressWarnings("unchecked")
  static OneInputStreamOperatorTestHarness<Object, Object> of(
      Language language, String job, String uid) throws Exception {
    Run run = Results.parse(job, "--parallelism", "2");
    StreamNode node;
    try (SpoolDestination spool = new SpoolDestination(new LocalDelivery())) {
      node =
          run.plan(language.load(run.job()), spool).getStreamNodes().stream()
              .filter(candidate -> uid.equals(candidate.getTransformationUID()))
              .findFirst()
              .orElseThrow();
      spool.finish(false);
    }
    var factory = (StreamOperatorFactory<Object>) node.getOperatorFactory();
    OneInputStreamOperatorTestHarness<Object, Object> harness =
        node.getStateKeySerializer() == null
            ? new OneInputStreamOperatorTestHarness<>(factory, 1, 1, 0)
            : new KeyedOneInputStreamOperatorTestHarness<>(
                factory,
                (KeySelector<Object, String>) node.getStatePartitioners()[0],
                Types.STRING);
    harness.setup((TypeSerializer<Object>) node.getTypeSerializerOut());
    return harness;
  }

  static Object reading(Language language, double temperature) {
    return language == Language.JAVA
        ? new rosetta.javaexamples.sensors.SensorReading("s", 0, temperature)
        : new rosetta.scalaexamples.sensors.SensorReading("s", 0, temperature);
  }

  /** The numbers in each row so far, which a record and a case class print alike. */
  static List<String> numbers(OneInputStreamOperatorTestHarness<Object, Object> harness) {
    return harness.extractOutputValues().stream()
        .map(row -> row.toString().replaceAll("[^-\\d.]+", " ").strip())
        .toList();
  }
}
