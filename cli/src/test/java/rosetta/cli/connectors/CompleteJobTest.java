package rosetta.cli.connectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rosetta.core.catalogue.Catalogue;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.catalogue.Language;
import rosetta.core.catalogue.Resources;

class CompleteJobTest {
  private static final JobSpec JOB = Catalogue.find("complete-job");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Language.class)
  void itsMainWritesTheExpectedRows(Language language) throws Exception {
    Path results = folder.resolve("results");

    Class.forName(language.className(JOB))
        .getMethod("main", String[].class)
        .invoke(null, (Object) new String[] {results.toString()});

    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.list(results)) {
      for (Path file : files.toList()) {
        assertThat(file.getFileName().toString()).startsWith("part-");
        rows.addAll(Files.readAllLines(file));
      }
    }
    assertThat(rows)
        .containsExactlyInAnyOrderElementsOf(
            Resources.text(JOB.expected("main"))
                .lines()
                .skip(1)
                .map(row -> row.split("\"", -1)[1])
                .toList());
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void itsMainRefusesAFolderThatExists(Language language) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");

    Process main =
        new ProcessBuilder(java, "-cp", classes, language.className(JOB), folder.toString())
            .start();

    assertThat(main.errorReader().lines().toList().toString()).contains("does not exist yet");
    assertThat(main.waitFor()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void itImportsNothingOfRosettas(Language language) {
    assertThat(language.source(JOB)).containsOnlyOnce("rosetta");
  }
}
