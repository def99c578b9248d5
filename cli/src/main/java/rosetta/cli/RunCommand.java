package rosetta.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rosetta.core.catalogue.Catalogue;
import rosetta.core.catalogue.Language;
import rosetta.core.output.Destination;
import rosetta.core.run.Cluster;
import rosetta.core.run.EmbeddedCluster;
import rosetta.core.run.JobArguments;
import rosetta.core.run.OutputOptions;
import rosetta.core.run.Run;
import rosetta.core.run.RunSummary;

@Command(
    name = "run",
    description =
        "Run a job in one language. `run JOB --help` shows its inputs, outputs and options.",
    abbreviateSynopsis = true,
    sortOptions = false,
    preprocessor = JobArguments.OwnOptions.class)
final class RunCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Parameters(paramLabel = "JOB", description = "A name from `rosetta list`.")
  String job;

  @Option(names = "--lang", paramLabel = "java|scala", description = "Default: java.")
  Language language = Language.JAVA;

  @Mixin JobArguments arguments;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws Exception {
    Run run = arguments.run(Catalogue.find(job));
    try (Cluster cluster = new EmbeddedCluster(run.parallelism())) {
      Destination destination = output.destination(run, cluster);
      RunSummary summary = run.start(language.load(run.job()), destination, cluster).await();
      command.commandLine().getErr().println(summary);
    }
    return ExitCode.OK;
  }
}
