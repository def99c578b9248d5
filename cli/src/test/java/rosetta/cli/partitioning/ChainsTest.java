package rosetta.cli.partitioning;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.core.catalogue.Language;
import rosetta.core.output.LocalDelivery;
import rosetta.core.output.SpoolDestination;
import rosetta.core.run.Results;
import rosetta.core.run.Run;

/** A vertex of the job graph is a task, named after the operators chained in it. */
class ChainsTest {
  @ParameterizedTest
  @EnumSource
  void chainsAreCutWhereTheJobSays(Language language) throws IOException {
    List<JobVertex> tasks = tasksBehindTheReader(language, "operator-chains");

    assertThat(tasks)
        .map(task -> task.getName().replaceFirst(" -> encode.*", ""))
        .containsExactly("add one -> above five", "triple -> even", "halve", "negate");
    assertThat(tasks.get(0).getOperatorPrettyName()).contains("Drops 5 and everything below");
  }

  @ParameterizedTest
  @EnumSource
  void withChainingOffEveryOperatorIsATaskInTheSameSlots(Language language) throws IOException {
    List<JobVertex> tasks = tasksBehindTheReader(language, "chaining-off");

    assertThat(tasks)
        .map(JobVertex::getName)
        .contains("add one", "above five")
        .noneMatch(name -> name.contains("->"));
    assertThat(tasks.stream().map(JobVertex::getSlotSharingGroup).distinct()).hasSize(1);
  }

  private static List<JobVertex> tasksBehindTheReader(Language language, String job)
      throws IOException {
    Run run = Results.parse(job, "--parallelism", "2");
    try (SpoolDestination spool = new SpoolDestination(new LocalDelivery())) {
      List<JobVertex> tasks =
          run.plan(language.load(run.job()), spool)
              .getJobGraph()
              .getVerticesSortedTopologicallyFromSources();
      spool.finish(false);
      return tasks.stream().filter(task -> task.getParallelism() == 2).toList();
    }
  }
}
