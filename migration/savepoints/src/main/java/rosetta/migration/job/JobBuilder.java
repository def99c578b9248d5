package rosetta.migration.job;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rosetta.core.UsageException;
import rosetta.migration.build.BuildTool;
import rosetta.migration.toolchain.ClassPaths;
import rosetta.migration.toolchain.FlinkRuntime;
import rosetta.migration.toolchain.Maven;
import rosetta.migration.toolchain.Resolver;
import rosetta.migration.toolchain.ToolchainException;
import rosetta.migration.toolchain.Versions;

/** Builds a project or takes jars, and adds what a Flink installation would have provided. */
final class JobBuilder {
  private static final Path THIS_JAVA = Path.of(System.getProperty("java.home"));
  private static final Pattern FLINK_JAR =
      Pattern.compile("flink-(?:core|dist)(?:_2\\.1\\d)?-(\\d.*)\\.jar");
  private static final String STREAMS =
      "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment";
  private static final String ONLY_IN_FLINK_1 =
      "org.apache.flink.api.common.restartstrategy.RestartStrategies";

  private final String place;
  private final Optional<Path> project;
  private final List<Path> classPath;

  JobBuilder(String place, String mainClass, Path work, PrintWriter progress) throws IOException {
    this.place = place;
    List<Path> entries = entries(place);
    project = Optional.of(entries.get(0)).filter(only -> entries.size() == 1 && isProject(only));
    if (project.isPresent()) {
      progress.println("Building " + place + " ...");
      progress.flush();
    }
    classPath = project.isPresent() ? build(project.get(), mainClass, work) : entries;
    if (!has(classPath, mainClass)) {
      throw new UsageException(
          place
              + " has no class "
              + mainClass
              + ". Give the main class with its package, and a project that has a build file.");
    }
  }

  /** The files and folders that a place names; {@code lib/*} means the jars in lib. */
  static List<Path> entries(String place) {
    List<Path> entries = new ArrayList<>();
    for (String entry : place.split(Pattern.quote(File.pathSeparator), -1)) {
      Path path = Path.of(entry.replaceFirst("\\*$", "")).toAbsolutePath().normalize();
      if (entry.isEmpty() || !Files.exists(path)) {
        throw new UsageException("'" + entry + "' does not exist.");
      }
      File[] jars =
          entry.endsWith("*") ? path.toFile().listFiles((d, n) -> n.endsWith(".jar")) : null;
      entries.addAll(
          jars == null || jars.length == 0
              ? List.of(path)
              : Stream.of(jars).map(File::toPath).sorted().toList());
    }
    return entries;
  }

  Job old(String givenVersion, Path javaHome) throws IOException {
    if (has(classPath, STREAMS) && !has(classPath, ONLY_IN_FLINK_1)) {
      throw new UsageException(place + " is on Flink 2. The old job comes first.");
    }
    Optional<String> version = flinkVersion().or(() -> Optional.ofNullable(givenVersion));
    if (version.isEmpty() && !has(classPath, STREAMS)) {
      throw new UsageException(
          place + " does not include Flink. Give its release with --old-flink.");
    }
    boolean scala211 = scalaVersion().startsWith("2.11");
    if (javaHome == null && (scala211 || Versions.isBefore(version.orElse("1.10"), "1.10"))) {
      throw new UsageException(
          place + " is older than Flink 1.10 on Scala 2.12. Give a JDK 8 with --old-java-home.");
    }
    List<Path> whole = classPath;
    if (version.isPresent() && !isComplete()) {
      whole =
          ClassPaths.concat(
              classPath,
              scala211
                  ? Resolver.classPath(
                      "org.apache.flink:flink-streaming-scala_2.11:" + version.get(),
                      "org.apache.flink:flink-clients_2.11:" + version.get())
                  : FlinkRuntime.legacy(version.get()).classPath());
    }
    if (javaHome == null && scalaVersion().startsWith("2.12")) {
      // The early releases of 2.12 cannot read today's JDKs, and the last runs all their code.
      whole =
          ClassPaths.concat(
              Resolver.classPath("org.scala-lang:scala-compiler:" + Versions.SCALA_2_12), whole);
    }
    return new Job(javaHome == null ? THIS_JAVA : javaHome.toAbsolutePath(), whole, project);
  }

  Job migrated() throws IOException {
    if (has(classPath, ONLY_IN_FLINK_1)) {
      throw new UsageException(place + " is still on Flink 1. Give the migrated job.");
    }
    return new Job(
        THIS_JAVA,
        isComplete() ? classPath : ClassPaths.concat(classPath, FlinkRuntime.current().classPath()),
        project);
  }

  private static boolean isProject(Path folder) {
    return Files.isDirectory(folder)
        && Stream.of(BuildTool.values()).anyMatch(tool -> tool.fileIn(folder).isPresent());
  }

  // Old builds often have plugins that fail on today's JDKs, or leave Scala to the IDE.
  private static List<Path> build(Path project, String mainClass, Path work) throws IOException {
    if (!Files.exists(project.resolve("pom.xml"))) {
      return PlainBuild.run(project, work);
    }
    try {
      List<Path> built = Maven.build(project).classPath();
      if (has(built, mainClass)) {
        return built;
      }
    } catch (ToolchainException ownBuild) {
      try {
        return PlainBuild.run(project, work);
      } catch (ToolchainException plainBuild) {
        throw new ToolchainException(
            "Cannot build %s. %s%nWithout its plugins: %s"
                .formatted(project, ownBuild.getMessage(), plainBuild.getMessage()));
      }
    }
    return PlainBuild.run(project, work);
  }

  private boolean isComplete() throws IOException {
    return has(classPath, STREAMS) && has(classPath, "org.apache.flink.client.cli.CliFrontend");
  }

  private Optional<String> flinkVersion() {
    return classPath.stream()
        .map(entry -> FLINK_JAR.matcher(String.valueOf(entry.getFileName())))
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .findFirst();
  }

  private String scalaVersion() throws IOException {
    Properties library = new Properties();
    try (URLClassLoader loader = Job.loader(classPath)) {
      InputStream in = loader.getResourceAsStream("library.properties");
      if (in != null) {
        library.load(in);
      }
    }
    return library.getProperty("version.number", "");
  }

  private static boolean has(List<Path> classPath, String className) throws IOException {
    try (URLClassLoader loader = Job.loader(classPath)) {
      return loader.findResource(className.replace('.', '/') + ".class") != null;
    }
  }
}
