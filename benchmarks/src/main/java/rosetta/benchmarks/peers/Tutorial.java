package rosetta.benchmarks.peers;

import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import rosetta.javaexamples.sensors.MutableReading;

/** Reading and writing as tutorials show it: Flink's stock connectors with their defaults. */
final class Tutorial {
  private Tutorial() {}

  static DataStreamSource<String> lines(StreamExecutionEnvironment env, String file) {
    FileSource<String> source =
        FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path(file)).build();
    return env.fromSource(source, WatermarkStrategy.noWatermarks(), file);
  }

  static DataStream<MutableReading> readings(StreamExecutionEnvironment env, String file) {
    return lines(env, file)
        .map(
            line -> {
              String[] cells = line.split(",", -1);
              return new MutableReading(
                  cells[0], Long.parseLong(cells[1]), Double.parseDouble(cells[2]));
            });
  }

  static void discard(DataStream<?> results) {
    results.sinkTo(new DiscardingSink<>());
  }

  static void write(DataStream<String> lines, String folder) {
    lines
        .sinkTo(
            FileSink.forRowFormat(new Path(folder), new SimpleStringEncoder<String>())
                .withBucketAssigner(new BasePathBucketAssigner<>())
                .build())
        .setParallelism(lines.getParallelism());
  }
}
