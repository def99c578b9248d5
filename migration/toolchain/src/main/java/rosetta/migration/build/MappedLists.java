package rosetta.migration.build;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells out {@code Seq("flink-scala", "flink-clients").map(group %% _ % version)}, because those
 * artifacts no longer share a suffix or a version.
 */
final class MappedLists {
  private static final Pattern MAPPED =
      Pattern.compile(
          "\\b(?:Seq|List)\\(([^()]*\"flink-[^()]*)\\)"
              + "\\s*\\.?\\s*map\\s*[({]\\s*(?:(\\w+)\\s*=>\\s*)?([^(){}\\n]*%[^(){}\\n]*?)\\s*[)}]");
  private static final Pattern ITEM = Pattern.compile("[^,\\s](?:[^,]*[^,\\s])?");

  private MappedLists() {}

  static Script spellOut(Script script) {
    String text = script.file().text();
    StringBuilder result = new StringBuilder();
    int copied = 0;
    Matcher list = MAPPED.matcher(script.code());
    while (list.find()) {
      String parameter = list.group(2) == null ? "_" : list.group(2);
      Matcher item = ITEM.matcher(script.code()).region(list.start(1), list.end(1));
      while (item.find()) {
        result.append(text, copied, item.start());
        result.append(
            list.group(3)
                .replaceFirst(
                    "(?<![\\w\".-])" + parameter + "(?![\\w\".-])",
                    Matcher.quoteReplacement(item.group())));
        copied = item.end();
      }
      result.append(text, copied, list.end(1) + 1);
      copied = list.end();
    }
    return copied == 0 ? script : script.respelled(result + text.substring(copied));
  }
}
