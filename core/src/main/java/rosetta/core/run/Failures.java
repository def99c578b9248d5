package rosetta.core.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import org.apache.flink.util.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import rosetta.core.UsageException;

/** Turns a failure into one message and an exit status. */
public final class Failures {
  /** Neither the call nor its input is at fault. */
  private static final int INTERNAL_ERROR = 70;

  private Failures() {}

  public static int reportCall(ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    PrintWriter err = command.getErr();
    if (wrong.getCause() instanceof UsageException usage) {
      return report(usage, err, false);
    }
    err.println("rosetta: " + wrong.getMessage());
    if (wrong.getMessage().startsWith("Missing required subcommand")) {
      command.usage(err);
    } else if (!UnmatchedArgumentException.printSuggestions(wrong, err)) {
      err.println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
    }
    return ExitCode.USAGE;
  }

  public static int report(Throwable failure, PrintWriter err, boolean verbose) {
    if (verbose) {
      failure.printStackTrace(err);
    }
    Optional<UsageException> usage = ExceptionUtils.findThrowable(failure, UsageException.class);
    if (usage.isPresent()) {
      err.println("rosetta: " + usage.get().getMessage());
      return ExitCode.USAGE;
    }
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof IOException io) {
      err.println("rosetta: " + explain(io));
      return ExitCode.USAGE;
    }
    err.println(
        "rosetta: failed with " + cause + (verbose ? "" : "\n--verbose shows the stack trace."));
    return INTERNAL_ERROR;
  }

  private static String explain(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return failure.getMessage() + ": permission denied.";
    }
    if (failure instanceof NoSuchFileException) {
      return failure.getMessage() + ": no such file or folder.";
    }
    return failure.getMessage() + ".";
  }
}
