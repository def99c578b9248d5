package rosetta.migration.job;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import rosetta.core.UsageException;

/** The options that say how to start the old and the new job. */
public final class JobOptions {
  public static final String PLACE = "a project's folder, or jars separated as in a class path.";

  @Option(
      names = "--main",
      required = true,
      paramLabel = "CLASS",
      description = "The job's main class, with its package.")
  public String mainClass;

  @Option(
      names = "--old-flink",
      paramLabel = "VERSION",
      description = "The old Flink release, such as 1.14.6, for jars that do not include Flink.")
  String oldFlink;

  @Option(
      names = "--old-java-home",
      paramLabel = "DIR",
      description = "The JDK that runs the old job. Needed before Flink 1.10 or Scala 2.12.")
  Path oldJavaHome;

  /** Finds a wrong call before anything is built. */
  public void check(String oldPlace, String newPlace) {
    JobBuilder.entries(oldPlace);
    JobBuilder.entries(newPlace);
    if (oldFlink != null && !oldFlink.matches("1\\.\\d+\\.\\d+")) {
      throw new UsageException("--old-flink takes a whole Flink 1 version, such as 1.14.6.");
    }
    if (oldJavaHome != null
        && !Files.exists(oldJavaHome.resolve("bin/java"))
        && !Files.exists(oldJavaHome.resolve("bin/java.exe"))) {
      throw new UsageException("--old-java-home " + oldJavaHome + " has no bin/java.");
    }
  }

  public Job buildOld(String place, Path work, PrintWriter progress) throws IOException {
    return new JobBuilder(place, mainClass, work, progress).old(oldFlink, oldJavaHome);
  }

  public Job buildNew(String place, Path work, PrintWriter progress) throws IOException {
    return new JobBuilder(place, mainClass, work, progress).migrated();
  }
}
