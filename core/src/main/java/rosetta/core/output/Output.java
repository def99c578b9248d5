package rosetta.core.output;

import java.util.List;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.catalogue.Promise;
import rosetta.core.rows.RowType;

/**
 * One named stream of results.
 *
 * @param setAside whether these are input rows that the job never saw: late or rejected ones
 */
public record Output<T>(
    String name, List<String> columns, Promise promise, DataStream<T> stream, boolean setAside) {

  /** The rows as text, many to an element, at the stream's own parallelism to keep their order. */
  DataStream<byte[]> encode(Encoding encoding, int chunkBytes) {
    RowType<T> type = RowType.of(stream.getType()).checkedAgainst(columns);
    return stream
        .transform(
            "encode " + name,
            PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO,
            new RowEncoder<>(type, encoding, chunkBytes, !setAside))
        .uid("encode-" + name)
        .setParallelism(stream.getParallelism());
  }

  void write(Encoding encoding, int chunkBytes, Sink<byte[]> sink) {
    encode(encoding, chunkBytes)
        .sinkTo(sink)
        .name(name)
        .uid("output-" + name)
        .setParallelism(stream.getParallelism());
  }
}
