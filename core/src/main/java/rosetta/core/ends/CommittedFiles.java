package rosetta.core.ends;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.util.Collector;
import rosetta.core.input.FilePlace;

/** Reads a sink's folder as its consumers would: the bucket, the file and each row in it. */
public final class CommittedFiles
    implements FlatMapFunction<String, Tuple3<String, String, String>> {
  CommittedFiles() {}

  @Override
  public void flatMap(String folder, Collector<Tuple3<String, String, String>> out)
      throws IOException {
    read(folder, out::collect);
  }

  public static void read(String folder, Consumer<Tuple3<String, String, String>> out)
      throws IOException {
    FilePlace place = new FilePlace(folder, folder, false);
    for (Path file : place.sizes().keySet()) {
      String bucket = place.path().relativize(file.getParent()).toString();
      String name = file.getFileName().toString();
      readFile(file, row -> out.accept(Tuple3.of(bucket, name, row)));
    }
  }

  private static void readFile(Path file, Consumer<String> rows) throws IOException {
    if (file.toString().endsWith(".avro")) {
      try (var records = new DataFileReader<>(file.toFile(), new GenericDatumReader<>())) {
        AvroText text = new AvroText();
        records.forEach(record -> rows.accept(text.of(record)));
      }
    } else {
      try (Stream<String> lines = Files.lines(file)) {
        lines.forEach(rows);
      }
    }
  }

  /** A record's {@code toString}, which spends half of its time on a new map for finding cycles. */
  private static final class AvroText extends GenericData {
    private final IdentityHashMap<Object, Object> enclosing = new IdentityHashMap<>();

    String of(Object record) {
      StringBuilder text = new StringBuilder();
      toString(record, text, enclosing);
      return text.toString();
    }
  }
}
