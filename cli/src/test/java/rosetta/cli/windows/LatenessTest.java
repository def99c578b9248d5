package rosetta.cli.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rosetta.cli.basics.InputFile;
import rosetta.core.catalogue.Language;
import rosetta.core.run.Results;

/** Windows of 10 s, a watermark 2 s behind and 5 s of allowed lateness. */
class LatenessTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          on time                     | 1 5 12   | 0:2 10:1         | ''
          out of order, window open   | 11 1     | 0:1 10:1         | ''
          exactly on a boundary       | 9 10     | 0:1 10:1         | ''
          late but allowed, each time | 5 12 6 7 | 0:1 0:2 0:3 10:1 | ''
          the last allowed second     | 5 16 6   | 0:1 0:2 10:1     | ''
          too late                    | 5 17 6   | 0:1 10:1         | 6
          """)
  void firesAgainOrSetsAside(
      String timing, String times, String firings, String late, @TempDir Path folder)
      throws Exception {
    String script =
        InputFile.of(
            folder,
            Stream.of(times.split(" ", -1)).map(time -> InputFile.row("s", time, 20)).toList());

    for (Language language : Language.values()) {
      Results results = Results.of(language, "window-lateness", "--input", script);

      assertThat(results.outputs().get("main"))
          .as("%s in %s", timing, language)
          .map(row -> row.get(1) + ":" + row.get(3))
          .containsExactly(firings.split(" ", -1));
      assertThat(
              String.join(
                  " ", results.outputs().get("late").stream().map(row -> row.get(1)).toList()))
          .isEqualTo(late);
    }
  }
}
