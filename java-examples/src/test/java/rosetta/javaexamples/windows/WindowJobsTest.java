package rosetta.javaexamples.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static rosetta.core.catalogue.Language.JAVA;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rosetta.core.run.Results;

class WindowJobsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          window-tumbling       | 190,200,1 200,210,2 210,220,2
          window-sliding        | 190,200,1 195,205,1 200,210,2 205,215,4 210,220,2
          window-sliding-sliced | 190,200,1 195,205,1 200,210,2 205,215,4 210,220,2
          window-session        | 199,204,1 206,218,4
          """)
  void assignersGiveThePublishedWindowsForSensor1(String job, String published) throws Exception {
    assertThat(Results.of(JAVA, job).outputs().get("main"))
        .filteredOn(row -> row.get(0).equals("sensor_1"))
        .map(row -> String.join(",", row.subList(1, 4)).replace("1547718", ""))
        .containsExactly(published.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "window-reduce, main, 178, 140",
    "window-apply, main, 178, 140",
    "window-fold, windowed, 178, 140",
    "window-aggregate, main, 89.0, 70.0",
    "window-process, main, 89.0, 70.0"
  })
  void functionsSeeTwoScoresOfEachClassAndNeverTheThird(
      String job, String output, String first, String second) throws Exception {
    assertThat(Results.of(JAVA, job).rows(output))
        .containsExactly("class1," + first, "class2," + second);
  }

  @Test
  void theMedianOfThreeIsTheMiddleScore() throws Exception {
    assertThat(Results.of(JAVA, "window-process", "--size", "3").rows())
        .containsExactly("class1,99.0", "class2,81.0");
  }

  @Test
  void withNoAllowedLatenessBothRowsBehindAFiredWindowAreLate() throws Exception {
    assertThat(Results.of(JAVA, "window-lateness", "--allowed-lateness", "0s").rows("late"))
        .containsExactly("sensor_1,1547718207,34.0", "sensor_2,1547718209,15.0");
  }
}
