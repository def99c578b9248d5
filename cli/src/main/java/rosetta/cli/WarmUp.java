package rosetta.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.util.FileUtils;

/** Loads the classes that most commands need, for the launcher's class-data archive. */
public final class WarmUp {
  private WarmUp() {}

  public static void main(String... none) throws IOException {
    System.setProperty(Rosetta.LOG_LEVEL, "off");
    Path results = Files.createTempDirectory("rosetta-warm-up");
    for (String[] call :
        new String[][] {
          {"list"},
          {"run", "--help"},
          {"compare", "window-session", "--parallelism", "2"},
          {"run", "sensor-min", "--lang", "scala", "--output", results.toString()},
          {"run", "sensor-reduce"},
        }) {
      Rosetta.commandLine().execute(call);
    }
    FileUtils.deleteDirectory(results.toFile());
    System.exit(0);
  }
}
