package rosetta.benchmarks.peers;

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import rosetta.javaexamples.sensors.MutableReading;

/** sensor-reduce as tutorials write it. Arguments: PARALLELISM INPUT [FOLDER]. */
public final class TutorialReduce {
  private TutorialReduce() {}

  public static void main(String... args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(Integer.parseInt(args[0]));

    DataStream<MutableReading> coldest =
        coldest(Tutorial.readings(env, args[1]).keyBy(reading -> reading.id));

    if (args.length > 2) {
      Tutorial.write(lines(coldest), args[2] + "/main");
    } else {
      Tutorial.discard(coldest);
    }
    env.execute();
  }

  static DataStream<MutableReading> coldest(KeyedStream<MutableReading, String> byId) {
    return byId.reduce(
        (soFar, next) ->
            new MutableReading(
                next.id, next.timestamp, Math.min(soFar.temperature, next.temperature)));
  }

  static DataStream<String> lines(DataStream<MutableReading> rows) {
    return rows.map(row -> row.id + "," + row.timestamp + "," + row.temperature);
  }
}
