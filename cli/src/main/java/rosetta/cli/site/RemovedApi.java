package rosetta.cli.site;

import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;
import rosetta.core.catalogue.Resources;

/** A row of the look-up from what Flink 2 removed to what replaces it. */
public record RemovedApi(String api, String replacement, String trap, String rule, String job) {
  static List<RemovedApi> all() {
    List<Map<String, String>> rows = new Yaml().load(Resources.text("site/removed-apis.yaml"));
    String manual = Resources.text("site/migration-rules.md");
    return rows.stream()
        .map(
            row ->
                new RemovedApi(
                    row.get("api"),
                    row.get("replacement"),
                    trapOf(row.get("rule"), manual),
                    row.get("rule"),
                    row.get("job")))
        .toList();
  }

  /** The third column of the rule's row in the manual's tables. */
  private static String trapOf(String rule, String manual) {
    return manual
        .lines()
        .map(line -> line.split("\\|", -1))
        .filter(cells -> cells.length > 4 && cells[1].contains("`" + rule + "`"))
        .map(cells -> cells[3].strip())
        .findFirst()
        .orElse("");
  }
}
