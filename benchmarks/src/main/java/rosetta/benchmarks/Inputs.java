package rosetta.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.catalogue.Resources;

/** Seeded inputs of any size, in time order, with the columns and kinds of value of a fixture. */
record Inputs(int rows, int keys) {
  private static final long FIRST_SECOND = 1_547_718_199;
  private static final int ROWS_A_SECOND = 1000;
  private static final int WORDS_A_LINE = 4;

  /** A job's further inputs are the small side of a join or a cross. */
  private static final int SMALL_SIDE = 3;

  /** Writes a file for each input, named after it and without a header, as tutorials need it. */
  void write(JobSpec job, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (JobSpec.Input input : job.inputs()) {
      List<String> columns = input.columns();
      String[] samples =
          Resources.text(input.resource())
              .lines()
              .skip(1)
              .findFirst()
              .orElseThrow()
              .split(",", columns.size());
      Random random = new Random(input.name().hashCode());
      int count = input.equals(job.inputs().get(0)) ? rows : SMALL_SIDE;
      try (BufferedWriter out = Files.newBufferedWriter(folder.resolve(input.name()))) {
        for (int row = 0; row < count; row++) {
          StringJoiner line = new StringJoiner(",", "", "\n");
          for (int column = 0; column < columns.size(); column++) {
            line.add(cell(columns.get(column), samples[column], row, random));
          }
          out.write(line.toString());
        }
      }
    }
  }

  private String cell(String column, String sample, int row, Random random) {
    if (column.equals("timestamp")) {
      return Long.toString(FIRST_SECOND + row / ROWS_A_SECOND);
    }
    if (column.equals("line")) {
      return String.join(
          " ", random.ints(WORDS_A_LINE, 0, keys).mapToObj(word -> "w" + word).toList());
    }
    if (isDigits(sample)) {
      return Integer.toString(random.nextInt(keys));
    }
    return isDigits(sample.replace(".", ""))
        ? Double.toString(random.nextInt(-100, 500) / 10.0)
        : "sensor_" + random.nextInt(keys);
  }

  private static boolean isDigits(String sample) {
    for (int i = 0; i < sample.length(); i++) {
      if (sample.charAt(i) != '-' && !Character.isDigit(sample.charAt(i))) {
        return false;
      }
    }
    return true;
  }
}
