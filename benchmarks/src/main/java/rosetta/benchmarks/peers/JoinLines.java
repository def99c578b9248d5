package rosetta.benchmarks.peers;

import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Joins lines into chunks, since {@code FileSink} makes two system calls for each record. */
final class JoinLines extends AbstractStreamOperator<String>
    implements OneInputStreamOperator<String, String> {
  private static final int CHUNK_CHARS = 1 << 16;

  private final StringBuilder chunk = new StringBuilder();

  @Override
  public void processElement(StreamRecord<String> line) {
    chunk.append(line.getValue()).append('\n');
    if (chunk.length() >= CHUNK_CHARS) {
      emit();
    }
  }

  /** A checkpoint must not pass lines that are only held here. */
  @Override
  public void prepareSnapshotPreBarrier(long checkpointId) {
    emit();
  }

  @Override
  public void finish() {
    emit();
  }

  private void emit() {
    if (!chunk.isEmpty()) {
      // The sink's encoder adds the last line end.
      output.collect(new StreamRecord<>(chunk.substring(0, chunk.length() - 1)));
      chunk.setLength(0);
    }
  }
}
