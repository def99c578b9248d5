package rosetta.core.output;

import java.util.List;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/** Counts the results and writes none, for checking an input or timing a job. */
public final class NoDestination implements Destination {
  @Override
  public void attach(List<Output<?>> outputs) {
    outputs.forEach(
        output -> output.write(Encoding.NOTHING, RowEncoder.CHUNK_BYTES, new DiscardingSink<>()));
  }

  @Override
  public void finish(boolean succeeded) {}
}
