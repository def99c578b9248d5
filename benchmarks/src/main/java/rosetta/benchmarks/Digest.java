package rosetta.benchmarks;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.util.MathUtils;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.ends.CommittedFiles;
import rosetta.core.output.PlainCsv;

/**
 * A fingerprint of a folder of CSV results, whatever their order. Decimals count within a
 * tolerance, since the peers add them up in their own order.
 */
record Digest(long rows, long exactCells, double decimals) {
  private static final double TOLERANCE = 1e-11;

  static Digest of(JobSpec job, Path folder) throws IOException {
    AtomicReference<Digest> all = new AtomicReference<>(new Digest(0, 0, 0));
    for (JobSpec.Output output : job.outputs()) {
      List<String> columns = output.columns();
      // FileSink makes no folder for an output without rows.
      read(
          Files.createDirectories(folder.resolve(output.name())),
          row -> {
            if (!List.of(row).equals(columns)) {
              all.set(all.get().plus(row, columns, output.promise().ignored()));
            }
          });
    }
    return all.get();
  }

  private static void read(Path output, Consumer<String[]> rows) throws IOException {
    List<Path> entries;
    try (Stream<Path> listed = Files.list(output)) {
      entries = listed.toList();
    }
    // The buckets of a job's own sink, which Rosetta would have read back as its results.
    if (entries.stream().anyMatch(Files::isDirectory)) {
      CommittedFiles.read(
          output.toString(), row -> rows.accept(new String[] {row.f0, row.f1, row.f2}));
      return;
    }
    for (Path part : entries) {
      if (part.getFileName().toString().startsWith("part-")) {
        try (CsvReader<String[]> csv = PlainCsv.read(Files.newInputStream(part))) {
          csv.forEach(rows);
        }
      }
    }
  }

  private Digest plus(String[] row, List<String> columns, List<String> ignored) {
    long hash = 0;
    double sum = 0;
    for (int cell = 0; cell < columns.size(); cell++) {
      String text = row[cell].equals("null") ? "" : row[cell];
      if (isDecimal(text)) {
        sum += Math.abs(Double.parseDouble(text) + 1) * (cell + 1);
      } else if (!ignored.contains(columns.get(cell))) {
        hash = hash * 1_000_003 + text.hashCode();
      }
    }
    int mixed = MathUtils.longToIntWithBitMixing(hash);
    return new Digest(rows + 1, exactCells + mixed, decimals + sum * (1 + (mixed & 15)));
  }

  private static boolean isDecimal(String text) {
    return text.indexOf('.') > 0
        && text.chars().allMatch(c -> Character.isDigit(c) || "-.E".indexOf(c) >= 0);
  }

  boolean matches(Digest other) {
    return rows == other.rows
        && exactCells == other.exactCells
        && Math.abs(decimals - other.decimals) <= TOLERANCE * decimals;
  }
}
