package rosetta.benchmarks.peers;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import rosetta.javaexamples.sensors.MutableReading;

/**
 * {@link TutorialReduce} at parallelism 1 with one technique and all before it, in plain Flink
 * calls. Arguments: TECHNIQUE INPUT FOLDER.
 */
public final class TunedReduce {
  public enum Technique {
    CHUNKS_FOR_THE_SINK,
    OBJECT_REUSE,
    PARSING_IN_PLACE,
    CHAIN_ACROSS_KEY_BY;

    private boolean includes(Technique other) {
      return compareTo(other) >= 0;
    }
  }

  private TunedReduce() {}

  public static void main(String... args) throws Exception {
    Technique last = Technique.valueOf(args[0]);
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(1);
    if (last.includes(Technique.OBJECT_REUSE)) {
      env.getConfig().enableObjectReuse();
    }

    DataStream<MutableReading> readings =
        last.includes(Technique.PARSING_IN_PLACE)
            ? Tutorial.lines(env, args[1]).map(TunedReduce::parseInPlace)
            : Tutorial.readings(env, args[1]);
    KeySelector<MutableReading, String> id = reading -> reading.id;
    KeyedStream<MutableReading, String> byId =
        last.includes(Technique.CHAIN_ACROSS_KEY_BY)
            ? DataStreamUtils.reinterpretAsKeyedStream(readings, id)
            : readings.keyBy(id);

    DataStream<String> lines = TutorialReduce.lines(TutorialReduce.coldest(byId));
    Tutorial.write(lines.transform("chunks", Types.STRING, new JoinLines()), args[2] + "/main");
    env.execute();
  }

  private static MutableReading parseInPlace(String line) {
    int first = line.indexOf(',');
    int second = line.indexOf(',', first + 1);
    return new MutableReading(
        line.substring(0, first),
        Long.parseLong(line, first + 1, second, 10),
        JavaDoubleParser.parseDouble(line, second + 1, line.length() - second - 1));
  }
}
