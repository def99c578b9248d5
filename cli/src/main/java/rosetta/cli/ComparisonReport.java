package rosetta.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rosetta.core.Text;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.compare.Comparison;
import rosetta.core.compare.Comparison.Check;
import rosetta.core.compare.Difference;
import rosetta.core.compare.Difference.Row;
import rosetta.core.output.Columns;

/** A comparison in words: each output, the first differing rows, and the verdict. */
final class ComparisonReport {
  private ComparisonReport() {}

  static String of(JobSpec job, Comparison comparison) {
    StringBuilder report = new StringBuilder();
    for (Check check : comparison.checks()) {
      String sides = check.output().name() + ": " + check.left() + " and " + check.right();
      String promise = check.output().promise().describe();
      if (check.passed()) {
        report.append(
            sides + " have " + promise + " (" + Text.count(check.outcome().rows(), "row") + ").\n");
      } else {
        report.append(sides + " should have " + promise + ". The first differences:\n");
        appendDifferences(check, report);
      }
    }
    return report + verdict(job, comparison);
  }

  static String verdict(JobSpec job, Comparison comparison) {
    return job.name()
        + (comparison.identical() ? ": the results are identical." : ": the results DIFFER.");
  }

  private static void appendDifferences(Check check, StringBuilder report) {
    Columns columns =
        new Columns(
            Stream.concat(Stream.of(" ", "row"), check.output().columns().stream()).toList());
    List<Difference> differences = check.outcome().differences();
    List<String[]> lines =
        differences.stream()
            .flatMap(
                pair ->
                    Stream.of(line(check.left(), pair.left()), line(check.right(), pair.right())))
            .map(columns::fit)
            .toList();
    columns.appendHeader(report);
    lines.forEach(line -> columns.append(line, report));
  }

  private static String[] line(String side, Optional<Row> row) {
    Stream<String> cells =
        row.map(
                found ->
                    Stream.concat(Stream.of(Long.toString(found.number())), found.cells().stream()))
            .orElseGet(() -> Stream.of("none"));
    return Stream.concat(Stream.of("  " + side), cells).toArray(String[]::new);
  }
}
