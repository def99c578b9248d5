package rosetta.core.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.core.catalogue.Promise;
import rosetta.core.catalogue.Promise.Kind;

class RowDiffTest {
  private static final List<String> COLUMNS = List.of("key", "value");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ORDERED   | a,1 b,1 a,2 | b,1 a,1 a,2 | true
          ORDERED   | a,1 a,2     | a,2 a,1     | false
          ORDERED   | a,1         | a,1 b,1     | false
          ORDERED   | b,1 a,1     | a,1         | false
          ANY_ORDER | a,1 a,2     | a,2 a,1     | true
          ANY_ORDER | a,1 a,1 a,2 | a,1 a,2 a,2 | false
          FINAL     | a,1 b,5 a,3 | a,3 b,5     | true
          FINAL     | a,3 a,1     | a,1 a,3     | false
          FINAL     | a,1         | b,1 a,1     | false
          """)
  void holdsRowsToThePromise(Kind kind, String left, String right, boolean same)
      throws IOException {
    assertThat(
            differences(promise(kind), List.of(left.split(" ", -1)), List.of(right.split(" ", -1)))
                .isEmpty())
        .isEqualTo(same);
  }

  @Test
  void anIgnoredColumnMayDiffer() throws IOException {
    Promise keysOnly = new Promise(Kind.ANY_ORDER, List.of(), List.of("value"));

    assertThat(differences(keysOnly, List.of("a,1", "b,2"), List.of("b,1", "a,2"))).isEmpty();
    assertThat(differences(keysOnly, List.of("a,1"), List.of("b,1"))).hasSize(2);
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void staysExactWhenTheRowsDoNotFitInMemory(Kind kind) throws IOException {
    Random random = new Random(7);
    List<String> left =
        IntStream.range(0, 1000).mapToObj(i -> random.nextInt(300) + "," + i).toList();
    List<String> right = new ArrayList<>(left);
    right.sort(Comparator.comparing(row -> row.substring(0, row.indexOf(','))));
    assertThat(differences(promise(kind), left, right)).isEmpty();

    String last = left.get(999);
    Collections.replaceAll(right, last, last + "0");

    assertThat(differences(promise(kind), left, right))
        .isNotEmpty()
        .allMatch(found -> found.toString().contains(", 999"));
  }

  private static Promise promise(Kind kind) {
    return new Promise(kind, List.of("key"), List.of());
  }

  private static List<Difference> differences(
      Promise promise, List<String> left, List<String> right) throws IOException {
    return new RowDiff(COLUMNS, promise, 20).compare(table(left), table(right)).differences();
  }

  private static RowDiff.Table table(List<String> rows) {
    return () ->
        new ByteArrayInputStream(("key,value\n" + String.join("\n", rows)).getBytes(UTF_8));
  }
}
