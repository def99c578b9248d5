package rosetta.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rosetta.core.catalogue.Catalogue;
import rosetta.core.catalogue.Language;
import rosetta.core.run.ClusterOptions;
import rosetta.core.run.JobArguments;
import rosetta.core.run.OutputOptions;
import rosetta.core.run.Run;

@Command(
    name = "run",
    description =
        "Run a job in one language. `run JOB --help` shows its inputs, outputs and options.",
    abbreviateSynopsis = true,
    sortOptions = false,
    preprocessor = JobArguments.OwnOptions.class)
final class RunCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Parameters(
      paramLabel = "JOB",
      completionCandidates = JobNames.class,
      description = "A name from `rosetta list`.")
  String job;

  @Option(names = "--lang", paramLabel = "java|scala", description = "Default: java.")
  Language language = Language.JAVA;

  @Mixin JobArguments arguments;
  @Mixin OutputOptions output;
  @Mixin ClusterOptions flink;

  @Override
  public Integer call() throws Exception {
    Run run = arguments.run(Catalogue.find(job));
    return flink.execute(run, language, output, command.commandLine().getErr());
  }
}
