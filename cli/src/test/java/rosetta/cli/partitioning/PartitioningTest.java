package rosetta.cli.partitioning;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import rosetta.cli.basics.InputFile;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;

/** Which subtask gets which row: the column that comparing the twins ignores. */
class PartitioningTest {
  private static final List<Integer> IDS = IntStream.range(0, 1000).boxed().toList();

  @TempDir Path folder;

  static Stream<Arguments> twinsAndParallelisms() {
    return Stream.of(Language.values())
        .flatMap(language -> Stream.of(2, 5).map(subtasks -> Arguments.of(language, subtasks)));
  }

  @ParameterizedTest
  @MethodSource("twinsAndParallelisms")
  void shuffleLosesAndRepeatsNothingAndTakesNoTurns(Language language, int subtasks)
      throws Exception {
    Map<Integer, List<Integer>> ids =
        idsBySubtask(run(language, "partition-shuffle", subtasks), "main");

    assertThat(ids.values().stream().flatMap(List::stream).sorted()).isEqualTo(IDS);
    // Either fails by chance less than once in 10^50 runs.
    assertThat(ids).hasSize(subtasks);
    assertThat(ids.get(0).stream().map(id -> id % subtasks).distinct()).hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @MethodSource("twinsAndParallelisms")
  void rebalanceDealsInTurn(Language language, int subtasks) throws Exception {
    assertThat(idsBySubtask(run(language, "partition-rebalance", subtasks), "main").values())
        .containsExactlyInAnyOrderElementsOf(
            IDS.stream().collect(groupingBy(id -> id % subtasks)).values());
  }

  @ParameterizedTest
  @MethodSource("twinsAndParallelisms")
  void broadcastGivesEverySubtaskEveryRow(Language language, int subtasks) throws Exception {
    assertThat(idsBySubtask(run(language, "partition-broadcast", subtasks), "main").values())
        .hasSize(subtasks)
        .containsOnly(IDS);
  }

  @ParameterizedTest
  @MethodSource("twinsAndParallelisms")
  void globalGivesTheFirstSubtaskEveryRow(Language language, int subtasks) throws Exception {
    assertThat(idsBySubtask(run(language, "partition-global", subtasks), "main"))
        .isEqualTo(Map.of(0, IDS));
  }

  @ParameterizedTest
  @MethodSource("twinsAndParallelisms")
  void rescaleKeepsEachSenderToItsOwnPair(Language language, int subtasks) throws Exception {
    List<List<String>> routes = run(language, "partition-rescale", subtasks).outputs().get("main");

    assertThat(routes.stream().map(route -> route.get(0) + " to " + route.get(1)).distinct())
        .containsExactlyInAnyOrder("0 to 0", "0 to 1", "1 to 2", "1 to 3");
    assertThat(routes.stream().map(route -> Integer.valueOf(route.get(2))).sorted()).isEqualTo(IDS);
  }

  @ParameterizedTest
  @EnumSource
  void customPartitionersGiveThePublishedGroupsByDefault(Language language) throws Exception {
    Results results = Results.of(language, "partition-custom");

    assertThat(idsBySubtask(results, "by-age"))
        .isEqualTo(Map.of(0, List.of(1), 1, List.of(2, 5), 2, List.of(3, 4)));
    assertThat(idsBySubtask(results, "by-id"))
        .isEqualTo(Map.of(0, List.of(1), 1, List.of(2, 4), 2, List.of(3, 5)));
  }

  @ParameterizedTest
  @MethodSource("twinsAndParallelisms")
  void customGroupsStayWholeAtAnyParallelism(Language language, int subtasks) throws Exception {
    List<String> users =
        List.of("1,a,14,0", "-2,b,15,0", "4,c,24,0", "-3,d,25,0", "7,e,2147483647,0");

    Results results = run(language, "partition-custom", subtasks, users);

    Map<Integer, List<Integer>> expected =
        subtasks == 2
            ? Map.of(0, List.of(1, -3, 7), 1, List.of(-2, 4))
            : Map.of(0, List.of(1), 1, List.of(-2, 4), 2, List.of(-3, 7));
    assertThat(idsBySubtask(results, "by-age")).isEqualTo(expected);
    assertThat(idsBySubtask(results, "by-id")).isEqualTo(expected);
  }

  private Results run(Language language, String job, int subtasks) throws Exception {
    return run(language, job, subtasks, IDS.stream().map(id -> id + ",user,30,0").toList());
  }

  private Results run(Language language, String job, int subtasks, List<String> users)
      throws Exception {
    return Results.of(
        language, job, "--input", InputFile.of(folder, users), "--parallelism", "" + subtasks);
  }

  private static Map<Integer, List<Integer>> idsBySubtask(Results results, String output) {
    return results.outputs().get(output).stream()
        .collect(
            groupingBy(
                row -> Integer.valueOf(row.get(0)),
                mapping(row -> Integer.valueOf(row.get(1)), toList())));
  }
}
