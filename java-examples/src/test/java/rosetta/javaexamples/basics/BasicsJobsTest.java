package rosetta.javaexamples.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static rosetta.core.catalogue.Language.JAVA;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rosetta.core.run.Results;

class BasicsJobsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sum    | 1:1000 1:2500 1:3000
          max    | 1:1000 1:1500 1:1500
          min    | 1:1000 1:1000 1:500
          max-by | 1:1000 3:1500 3:1500
          min-by | 1:1000 1:1000 5:500
          """)
  void rollingAggregatesGiveThePublishedIdsAndBalances(String output, String published)
      throws Exception {
    assertThat(Results.of(JAVA, "rolling-aggregates").outputs().get(output))
        .filteredOn(row -> row.get(1).equals("user1"))
        .map(row -> row.get(0) + ":" + row.get(3))
        .containsExactly(published.split(" ", -1));
  }

  @Test
  void minInventsARowAndMinByDoesNot() throws Exception {
    Results results = Results.of(JAVA, "tuple-aggregates");

    assertThat(results.rows("min")).contains("0,3,3").endsWith("1,1,7");
    assertThat(results.rows("min-by")).contains("0,4,3").endsWith("1,5,7");
  }

  @Test
  void reduceTotalsEachName() throws Exception {
    assertThat(Results.of(JAVA, "reduce-balance").rows()).endsWith("user1,3000", "user2,600");
  }

  @Test
  void onlyUser3IsWealthy() throws Exception {
    assertThat(Results.of(JAVA, "map-filter-records").rows("wealthy"))
        .containsExactly("3,user1,33,3000");
  }
}
