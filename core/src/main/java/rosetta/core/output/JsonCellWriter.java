package rosetta.core.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Writes JSON Lines: {@code "output"}, then the record's fields. */
final class JsonCellWriter extends CellWriter {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .rootValueSeparator("")
          .build();
  private static final SerializedString OUTPUT = new SerializedString("output");

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final JsonGenerator json;
  private final SerializedString output;
  private final SerializedString[] keys;
  private int cell;

  JsonCellWriter(String output, List<String> columns) throws IOException {
    this.json = JSON.createGenerator(bytes);
    this.output = new SerializedString(output);
    this.keys = columns.stream().map(SerializedString::new).toArray(SerializedString[]::new);
  }

  @Override
  public void text(String value) throws IOException {
    next().writeString(value);
  }

  @Override
  public void integer(long value) throws IOException {
    next().writeNumber(value);
  }

  @Override
  public void decimal(double value) throws IOException {
    next().writeNumber(value);
  }

  @Override
  void truth(boolean value) throws IOException {
    next().writeBoolean(value);
  }

  private JsonGenerator next() throws IOException {
    json.writeFieldName(keys[cell++]);
    return json;
  }

  @Override
  void beginRow() throws IOException {
    cell = 0;
    json.writeStartObject();
    json.writeFieldName(OUTPUT);
    json.writeString(output);
  }

  @Override
  void endRow() throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
  }

  @Override
  int size() {
    return bytes.size();
  }

  @Override
  byte[] take() throws IOException {
    json.flush();
    byte[] taken = bytes.toByteArray();
    bytes.reset();
    return taken;
  }
}
