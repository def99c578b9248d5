package rosetta.cli.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The product as a new user gets it: a fresh checkout, or the archive. */
class InstallIT {
  private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  @TempDir Path temp;

  @Test
  void theReadmesCommandsWorkInAFreshCheckoutOnTheNewestJdk() throws Exception {
    assumeTrue(Files.exists(Command.ROOT.resolve(".git")), "this is no git checkout");
    Path checkout = Files.createDirectory(temp.resolve("my projects"));
    Path jdk = jdk25().orElse(THIS_JDK);
    shell(
        checkout,
        jdk,
        "(cd \"$ROOT\" && git ls-files -z --cached --others --exclude-standard | tar -c --null -T -) | tar -x");
    List<String> commands =
        Pattern.compile("(?s)```sh\n(.*?)```")
            .matcher(Files.readString(checkout.resolve("README.md")))
            .results()
            .flatMap(block -> block.group(1).lines())
            .toList();

    Command first = shell(checkout, jdk, commands.get(0));
    assertThat(first.err()).contains("Building");
    assertThat(first.out()).last().isEqualTo("sensor-reduce: the results are identical.");
    for (String command : commands.subList(1, commands.size())) {
      assertThat(shell(checkout, jdk, command).err())
          .as(command)
          .doesNotContain("Building", "WARNING");
    }

    assertThat(checkout.resolve("results/main/part-00000000-000.csv"))
        .content()
        .contains("kitchen,1699999800,1700000100,2,19.0,21.5,20.25");
    assertThat(checkout.resolve("site/jobs/window-session.html")).exists();
    assertThat(checkout.resolve("migrated/pom.xml")).content().contains("flink-scala-api");
    Files.createSymbolicLink(temp.resolve("link"), checkout.resolve("rosetta"));
    assertThat(shell(temp, jdk, "./link list").out()).contains("Sensors");
  }

  @Test
  void theArchiveWorksOutsideTheCheckoutWithoutMaven() throws Exception {
    assumeTrue(System.getProperty("quick") == null, "a quick build packs no archive");
    Path home = Files.createDirectory(temp.resolve("my programs"));
    shell(
        home,
        THIS_JDK,
        "tar -xzf \"$ROOT\"/cli/target/flink-rosetta-*.tar.gz --strip-components 1 && cp -r \"$ROOT\"/migration/legacy-examples/flink-1.20 old");
    String rosetta = "MAVEN_HOME=/none M2_HOME=/none PATH=\"$PWD/tools\" bin/rosetta ";
    shell(
        home,
        THIS_JDK,
        "mkdir tools && for t in bash readlink mkdir touch mv wc; do ln -s $(command -v $t) tools; done");

    for (Path jdk : Stream.concat(Stream.of(THIS_JDK), jdk25().stream()).distinct().toList()) {
      assertThat(shell(home, jdk, rosetta + "run sensor-min --lang scala --format csv").out())
          .hasSize(9);
      assertThat(shell(home, jdk, rosetta + "compare window-session").out())
          .last()
          .asString()
          .endsWith("identical.");
      assertThat(shell(home, jdk, rosetta + "migrate old || [ $? = 1 ]").out())
          .contains("+import org.apache.flinkx.api._");
    }
    assertThat(shell(home, THIS_JDK, rosetta + "site").out()).containsExactly("site/index.html");
    String complete =
        "source completion/rosetta.bash; COMP_WORDS=(rosetta run sensor-red); COMP_CWORD=2; COMP_LINE='rosetta run sensor-red'; _complete_rosetta; echo $COMPREPLY";
    assertThat(shell(home, THIS_JDK, complete).out()).containsExactly("sensor-reduce");
  }

  private static Command shell(Path folder, Path jdk, String line) throws Exception {
    try (Command command =
        new Command(
            folder,
            List.of("bash", "-c", line),
            builder -> {
              builder.environment().put("JAVA_HOME", jdk.toString());
              builder.environment().put("ROOT", Command.ROOT.toString());
              builder.environment().remove("JAVA_OPTS");
              return builder;
            })) {
      return command.endsWith(0);
    }
  }

  /** One that is installed beside the JDK that runs the tests. */
  private static Optional<Path> jdk25() throws IOException {
    try (Stream<Path> jdks = Files.list(THIS_JDK.getParent())) {
      return jdks.filter(
              jdk ->
                  jdk.getFileName().toString().matches(".*\\b25\\b.*")
                      && Files.exists(jdk.resolve("bin/javac")))
          .findFirst();
    }
  }
}
