package rosetta.javaexamples.sensors;

import static org.assertj.core.api.Assertions.assertThat;
import static rosetta.core.catalogue.Language.JAVA;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rosetta.core.run.Results;

class SensorJobsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sensor-min    | 199,35.8 199,32.0 199,32.0 199,29.7 199,29.7
          sensor-min-by | 199,35.8 206,32.0 206,32.0 210,29.7 210,29.7
          sensor-reduce | 199,35.8 206,32.0 208,32.0 210,29.7 213,29.7
          """)
  void rollingJobsGiveThePublishedValuesForSensor1(String job, String published) throws Exception {
    assertThat(Results.of(JAVA, job).rows())
        .filteredOn(row -> row.startsWith("sensor_1,"))
        .map(row -> row.substring("sensor_1,1547718".length()))
        .containsExactly(published.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({"30, 5, 3", "32, 3, 5", "-1, 8, 0"})
  void highMeansAboveTheThreshold(String threshold, int high, int low) throws Exception {
    Results split = Results.of(JAVA, "sensor-split", "--threshold", threshold);

    assertThat(split.rows("high")).hasSize(high);
    assertThat(split.rows("low")).hasSize(low);
    assertThat(split.rows("all")).hasSize(8);
  }

  @Test
  void connectLabelsBothStreams() throws Exception {
    assertThat(Results.of(JAVA, "sensor-connect").rows())
        .hasSize(8)
        .contains("sensor_10,38.1,warning", "sensor_7,6.7,healthy")
        .filteredOn(row -> row.endsWith("warning"))
        .hasSize(5);
  }
}
