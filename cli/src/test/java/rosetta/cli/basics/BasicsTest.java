package rosetta.cli.basics;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rosetta.cli.basics.InputFile.row;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;
import rosetta.javaexamples.basics.User;

/** Both twins on input that the fixtures do not have. */
class BasicsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void wordsAreLettersAndDigitsOfAnyScript(Language language) throws Exception {
    Results counts = run(language, "word-count", "Größe, GRÖßE; 深圳 深圳", "", "-- हिन्दी 42 --");

    assertThat(
            counts.outputs().get("main").stream()
                .collect(toMap(row -> row.get(0), row -> row.get(1), (earlier, later) -> later)))
        .isEqualTo(Map.of("größe", "2", "深圳", "2", "हिन्दी", "1", "42", "1"));
  }

  @ParameterizedTest
  @EnumSource
  void numbersGrowPastTheIntRange(Language language) throws Exception {
    Results results = run(language, "map-filter", "2147483647", "-2147483648");

    assertThat(results.rows("doubled")).containsExactlyInAnyOrder("4294967294", "-4294967296");
    assertThat(results.rows("above-five")).containsExactly("2147483648");
  }

  @ParameterizedTest
  @EnumSource
  void aTotalPastTheLongRangeFailsInsteadOfWrapping(Language language) {
    assertThatThrownBy(
            () -> run(language, "reduce-balance", row(1, "a", 1, Long.MAX_VALUE), "2,a,1,1"))
        .hasStackTraceContaining("long overflow");
  }

  @ParameterizedTest
  @EnumSource
  void aComputedKeyTakesWholeLettersAndShortNames(Language language) throws Exception {
    Results results = run(language, "key-by", "𠮷𠮷ab,/,1", "𠮷𠮷cd,/,2", "𠮷𠮷abc,/,3", "Al,/,4");

    assertThat(results.rows("by-computed-key"))
        .containsExactlyInAnyOrder("𠮷𠮷ab,/,1", "𠮷𠮷cd,/,1", "𠮷𠮷abc,/,2", "Al,/,1");
  }

  @ParameterizedTest
  @EnumSource
  void aTieForMostActiveGoesToTheFirstName(Language language) throws Exception {
    Results leaders =
        run(
            language,
            "most-active-user",
            "Cy,/,1",
            "Cy,/,2",
            "Al,/,3",
            "Al,/,4",
            "Bo,/,5",
            "Bo,/,6");

    assertThat(leaders.rows()).endsWith("Al,2");
  }

  @ParameterizedTest
  @EnumSource
  void rollingAggregatesKeepTheOrderAndTheEarlierOfATie(Language language) throws Exception {
    Random random = new Random(1);
    List<User> users =
        IntStream.range(0, 1000)
            .mapToObj(
                id ->
                    new User(
                        id,
                        "user" + random.nextInt(20),
                        id % 90,
                        random.nextInt(-9, 10) * 1_000_000_000L))
            .toList();
    String[] lines = users.stream().map(user -> line(user, user.balance())).toArray(String[]::new);

    Results results = run(language, "rolling-aggregates", lines);

    Function<List<User>, User> richest = all -> Collections.max(all, comparingLong(User::balance));
    Function<List<User>, User> poorest = all -> Collections.min(all, comparingLong(User::balance));
    assertRolling(results.rows("sum"), users, all -> line(all.get(0), total(all)));
    assertRolling(
        results.rows("max"), users, all -> line(all.get(0), richest.apply(all).balance()));
    assertRolling(
        results.rows("min"), users, all -> line(all.get(0), poorest.apply(all).balance()));
    assertRolling(
        results.rows("max-by"), users, richest.andThen(user -> line(user, user.balance())));
    assertRolling(
        results.rows("min-by"), users, poorest.andThen(user -> line(user, user.balance())));
    assertRolling(
        run(language, "reduce-balance", lines).rows(),
        users,
        all -> row(all.get(0).name(), total(all)));
  }

  /** Each name's results are the function of its first row, of its first two rows, and so on. */
  private static void assertRolling(
      List<String> actual, List<User> users, Function<List<User>, String> ofRowsSoFar) {
    users.stream()
        .collect(groupingBy(User::name))
        .forEach(
            (name, own) -> {
              List<String> expected = new ArrayList<>();
              for (int rows = 1; rows <= own.size(); rows++) {
                expected.add(ofRowsSoFar.apply(own.subList(0, rows)));
              }
              assertThat(actual).filteredOn(row -> row.contains(name + ",")).isEqualTo(expected);
            });
  }

  private static long total(List<User> users) {
    return users.stream().mapToLong(User::balance).sum();
  }

  private static String line(User user, long balance) {
    return row(user.id(), user.name(), user.age(), balance);
  }

  private Results run(Language language, String job, String... lines) throws Exception {
    return Results.of(
        language, job, "--input", InputFile.of(folder, List.of(lines)), "--parallelism", "3");
  }
}
