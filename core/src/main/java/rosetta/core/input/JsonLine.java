package rosetta.core.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one JSON object into cells, matching its keys as a header's names are matched. */
final class JsonLine {
  private static final JsonFactory JSON = new JsonFactory();

  private final Map<String, Integer> columnOfKey = new HashMap<>();
  private final Schema schema;

  JsonLine(Schema schema) {
    this.schema = schema;
    for (int column = 0; column < schema.size(); column++) {
      columnOfKey.put(Schema.comparable(schema.columns().get(column).headerName()), column);
    }
  }

  List<String> cells(String line) {
    String[] cells = new String[schema.size()];
    try (JsonParser json = JSON.createParser(line)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw notAnObject();
      }
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        JsonToken value = json.nextToken();
        Integer column =
            columnOfKey.get(columnOfKey.containsKey(key) ? key : Schema.comparable(key));
        if (column != null && (cells[column] != null || value.isStructStart())) {
          throw new BadValue(BadValue.WHOLE_ROW, "has more than one value for " + key + ".");
        } else if (column != null) {
          cells[column] = value == JsonToken.VALUE_NULL ? "" : json.getText();
        }
        json.skipChildren();
      }
      if (json.nextToken() != null) {
        throw notAnObject();
      }
    } catch (IOException e) {
      throw notAnObject();
    }
    List<String> found = Arrays.asList(cells);
    if (found.contains(null)) {
      Schema.Column missing = schema.columns().get(found.indexOf(null));
      throw new BadValue(
          BadValue.WHOLE_ROW,
          "has no "
              + missing.headerName()
              + ". Name yours with --column "
              + missing.name()
              + "=NAME.");
    }
    return found;
  }

  private static BadValue notAnObject() {
    return new BadValue(BadValue.WHOLE_ROW, "is not one JSON object on one line (JSON Lines).");
  }
}
