package rosetta.core.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class TextBufferTest {
  @Test
  void writesEveryDoubleWithItsShortestDigits() {
    Random random = new Random(3);
    DoubleStream edges =
        DoubleStream.of(0, -0.0, 0.001, -0.001, 0.0005, 1e-300, 9999999.999, 1e7, 0.1 + 0.2, 1e300);
    DoubleStream measurements =
        DoubleStream.generate(
            () -> random.nextInt() / Math.pow(10, random.nextInt(8)) / (1 << random.nextInt(2)));
    TextBuffer text = new TextBuffer();

    DoubleStream.concat(edges, measurements.limit(50_000))
        .forEach(
            value -> {
              text.addDecimal(value);
              assertThat(new String(text.take(), UTF_8))
                  .isEqualTo(NumberOutput.toString(value, true));
            });
  }
}
