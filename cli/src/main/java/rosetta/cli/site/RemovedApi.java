package rosetta.cli.site;

import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;
import rosetta.core.catalogue.Resources;

/** A row of the look-up from what Flink 2 removed to what replaces it. */
public record RemovedApi(String api, String replacement, String trap, String rule, String job) {
  static List<RemovedApi> all() {
    List<Map<String, String>> rows = new Yaml().load(Resources.text("site/removed-apis.yaml"));
    return rows.stream()
        .map(
            row ->
                new RemovedApi(
                    row.get("api"),
                    row.get("replacement"),
                    row.get("trap"),
                    row.get("rule"),
                    row.get("job")))
        .toList();
  }
}
