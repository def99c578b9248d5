package rosetta.javaexamples.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import org.apache.flink.api.common.InvalidProgramException;
import org.apache.flink.api.common.functions.InvalidTypesException;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;

/** What the opening comments say goes wrong. */
public class TypesAndKeysTest {
  private final DataStream<String> names = new StreamExecutionEnvironment().fromData("Mary");

  public record Shift(DayOfWeek day) {}

  @Test
  void erasedTypesFailWhenTheStreamIsUsed() {
    DataStream<?> tuples = names.map(name -> Tuple2.of(name, 1L));
    DataStream<?> collected =
        names.flatMap((String name, Collector<String> out) -> out.collect(name));

    assertThatThrownBy(tuples::print).isInstanceOf(InvalidTypesException.class);
    assertThatThrownBy(collected::print).isInstanceOf(InvalidTypesException.class);
    assertThatThrownBy(TypeInformation.withOne(names)::print)
        .isInstanceOf(InvalidTypesException.class);
  }

  @Test
  void keysThatHashByIdentityAreRefused() {
    assertRefused(() -> names.keyBy(name -> name.toCharArray()));
    assertRefused(() -> names.keyBy(name -> DayOfWeek.MONDAY));
    assertRefused(() -> names.keyBy(name -> new MutableUser()));
  }

  @Test
  void anEnumInsideARecordIsNotNoticed() {
    assertThat(names.keyBy(name -> new Shift(DayOfWeek.MONDAY)).getKeyType().getTypeClass())
        .isEqualTo(Shift.class);
  }

  private static void assertRefused(Runnable keyBy) {
    assertThatThrownBy(keyBy::run)
        .isInstanceOf(InvalidProgramException.class)
        .hasMessageContaining("cannot be used as key");
  }
}
