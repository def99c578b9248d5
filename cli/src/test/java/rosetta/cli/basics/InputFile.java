package rosetta.cli.basics;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A user's file for a test. */
public final class InputFile {
  private InputFile() {}

  /** Writes the lines to a new file in the folder, and returns its path. */
  public static String of(Path folder, List<String> lines) throws IOException {
    return Files.write(Files.createTempFile(folder, "input", ".csv"), lines).toString();
  }

  public static String row(Object... cells) {
    return Arrays.stream(cells).map(String::valueOf).collect(joining(","));
  }
}
