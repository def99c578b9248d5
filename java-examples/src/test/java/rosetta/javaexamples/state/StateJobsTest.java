package rosetta.javaexamples.state;

import static org.assertj.core.api.Assertions.assertThat;
import static rosetta.core.catalogue.Language.JAVA;

import org.junit.jupiter.api.Test;
import rosetta.core.run.Results;

class StateJobsTest {
  @Test
  void aRowExactlyAtTheDeadlineIsHeardInTime() throws Exception {
    String alarm = "sensor_1,1547718213,1547718218";

    assertThat(Results.of(JAVA, "state-timers", "--timeout", "5s").rows()).contains(alarm);
    assertThat(Results.of(JAVA, "state-timers", "--timeout", "6s").rows())
        .noneMatch(row -> row.startsWith("sensor_1,1547718213"));
  }

  @Test
  void rowsExactlyWithinApartDoNotMatch() throws Exception {
    String pair = "sensor_1,1547718226,1547718231";

    assertThat(Results.of(JAVA, "cep-pattern", "--within", "5s").rows()).doesNotContain(pair);
    assertThat(Results.of(JAVA, "cep-pattern", "--within", "6s").rows()).contains(pair);
  }

  @Test
  void aSensorWithNoRoomIsKept() throws Exception {
    assertThat(Results.of(JAVA, "async-lookup", "--capacity", "1").rows("ordered"))
        .hasSize(8)
        .contains("sensor_10,1547718205,38.1,unknown");
  }
}
