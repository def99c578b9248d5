package rosetta.benchmarks.peers;

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import rosetta.javaexamples.sensors.MutableReading;

/** sensor-reduce as tutorials write it. Arguments: PARALLELISM INPUT [FOLDER]. */
public final class TutorialReduce {
  private TutorialReduce() {}

  public static void main(String... args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(Integer.parseInt(args[0]));

    DataStream<MutableReading> coldest =
        Tutorial.readings(env, args[1])
            .keyBy(reading -> reading.id)
            .reduce(
                (soFar, next) ->
                    new MutableReading(
                        next.id, next.timestamp, Math.min(soFar.temperature, next.temperature)));

    if (args.length > 2) {
      Tutorial.write(
          coldest.map(row -> row.id + "," + row.timestamp + "," + row.temperature),
          args[2] + "/main");
    } else {
      Tutorial.discard(coldest);
    }
    env.execute();
  }
}
