package rosetta.cli.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** A process that a test has started, with its output in files. Closing it kills it. */
final class Command implements AutoCloseable {
  static final Path ROOT = Path.of(System.getProperty("rosetta.root"));
  static final Path DISTRIBUTION = ROOT.resolve("cli/target/rosetta");
  static final Duration PATIENCE = Duration.ofMinutes(10);

  final Process process;
  private final Path out;
  private final Path err;

  /** Whatever a killed JVM leaves behind stays in {@code folder}, where the process also starts. */
  Command(Path folder, List<String> line, UnaryOperator<ProcessBuilder> adjust) throws IOException {
    Path logs = Files.createTempDirectory(folder, ".process");
    out = Files.createFile(logs.resolve("out"));
    err = logs.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder
        .environment()
        .put("JAVA_OPTS", "-Xmx1g -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + logs);
    process = adjust.apply(builder).start();
  }

  /** {@code rosetta run} with these arguments, which are separated by spaces. */
  static Command run(Path folder, String arguments) throws IOException {
    return run(folder, arguments, builder -> builder);
  }

  static Command run(Path folder, String arguments, UnaryOperator<ProcessBuilder> adjust)
      throws IOException {
    List<String> line =
        new ArrayList<>(List.of(DISTRIBUTION.resolve("bin/rosetta").toString(), "run"));
    line.addAll(Arrays.asList(arguments.split(" ", -1)));
    return new Command(folder, line, adjust);
  }

  static UnaryOperator<ProcessBuilder> withJavaOptions(String options) {
    return builder -> {
      builder.environment().merge("JAVA_OPTS", " " + options, String::concat);
      return builder;
    };
  }

  /** Runs it to its end and returns the message with which it was refused. */
  static String refusal(Path folder, String arguments) throws Exception {
    try (Command command = run(folder, arguments)) {
      return command.endsWith(2).err();
    }
  }

  List<String> out() throws IOException {
    return Files.readAllLines(out);
  }

  String err() throws IOException {
    return Files.readString(err);
  }

  void type(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Waits for something that is to happen while the process runs. */
  void runsUntil(Callable<Boolean> condition) throws Exception {
    await()
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(25))
        .until(() -> !process.isAlive() || condition.call());
    assertThat(process.isAlive()).as("still running; it said: %s", err()).isTrue();
  }

  Command endsWith(int status) throws Exception {
    assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(err()).isTrue();
    assertThat(process.exitValue()).as(err()).isEqualTo(status);
    assertThat(err()).doesNotContain("\tat ");
    return this;
  }

  /** By SIGTERM, which is handled as Ctrl-C is: a build in the background ignores SIGINT. */
  Command stop() throws Exception {
    process.toHandle().destroy();
    return endsWith(143);
  }

  void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
