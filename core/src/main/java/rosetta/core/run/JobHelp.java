package rosetta.core.run;

import rosetta.core.catalogue.JobSpec;

/** The part of {@code --help} that is about one job. */
final class JobHelp {
  private JobHelp() {}

  static String describe(JobSpec job) {
    StringBuilder help = new StringBuilder("\n" + job.name() + ": " + job.summary() + "\n");
    help.append(job.inputs().isEmpty() ? "" : "\nInputs:\n");
    for (JobSpec.Input input : job.inputs()) {
      help.append("  %s: %s\n".formatted(input.name(), String.join(", ", input.columns())));
      help.append("    by default %s\n".formatted(input.resource()));
    }
    help.append("\nOutputs:\n");
    for (JobSpec.Output output : job.outputs()) {
      help.append("  %s: %s\n".formatted(output.name(), String.join(", ", output.columns())));
      help.append("    always %s\n".formatted(output.promise().describe()));
    }
    help.append(job.options().isEmpty() ? "" : "\nOptions of this job:\n");
    for (JobSpec.Option option : job.options()) {
      help.append("  --%s VALUE\n".formatted(option.name()));
      String usual = option.defaultValue().isEmpty() ? "none" : option.defaultValue();
      help.append("    %s. Default: %s.\n".formatted(option.help(), usual));
    }
    return help + "\nOptions of every job:";
  }
}
