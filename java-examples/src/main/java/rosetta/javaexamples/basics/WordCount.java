package rosetta.javaexamples.basics;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Counts words with {@code flatMap}, {@code keyBy} and {@code sum}.
 *
 * <p>A stream has no last row to wait for, so {@code sum} emits a new count for every word that it
 * reads. A word's total is its last row.
 */
public final class WordCount implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<String> lines = job.input("lines", String.class);

    DataStream<Tuple2<String, Long>> words = lines.flatMap(new Tokenize());

    DataStream<Tuple2<String, Long>> counts = words.keyBy(word -> word.f0).sum(1).uid("counts");

    job.output(counts);
  }

  // \w would match only ASCII.
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  static final class Tokenize implements FlatMapFunction<String, Tuple2<String, Long>> {
    @Override
    public void flatMap(String line, Collector<Tuple2<String, Long>> out) {
      WORD.matcher(line.toLowerCase(Locale.ROOT))
          .results()
          .forEach(word -> out.collect(Tuple2.of(word.group(), 1L)));
    }
  }
}
