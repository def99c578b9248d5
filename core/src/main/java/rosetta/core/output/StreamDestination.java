package rosetta.core.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.flink.core.execution.JobClient;

/** Writes all outputs to one stream, standard output or a socket, and closes it. */
public final class StreamDestination implements Destination {
  private final OutputStream stream;
  private final Format format;
  private final Delivery delivery;
  private final boolean live;
  private TablePrinter tables;
  private byte[] header = new byte[0];

  /** On a live run, tables do not wait for more rows to size their columns. */
  public StreamDestination(OutputStream stream, Format format, Delivery delivery, boolean live) {
    this.stream = stream;
    this.format = format;
    this.delivery = delivery;
    this.live = live;
  }

  @Override
  public void attach(List<Output<?>> outputs) throws IOException {
    if (format == Format.TABLE) {
      tables = new TablePrinter(outputs, stream, live);
    }
    for (Output<?> output : outputs) {
      Encoding encoding =
          format == Format.CSV && outputs.size() > 1
              ? Encoding.sharedCsv(output, outputs)
              : Encoding.of(format, output);
      if (tables == null) {
        header = encoding.header();
      }
      delivery.deliver(
          output.name(),
          output.encode(encoding, RowEncoder.CHUNK_BYTES),
          tables == null ? this::write : chunk -> tables.add(output.name(), chunk));
    }
  }

  @Override
  public void started(JobClient job) {
    delivery.started(job);
  }

  /** The header waits for the first row, so that a run that fails at once prints nothing. */
  private synchronized void write(byte[] chunk) throws IOException {
    stream.write(header);
    header = new byte[0];
    stream.write(chunk);
    stream.flush();
  }

  @Override
  public void finish(boolean succeeded) throws IOException {
    try (OutputStream closing = stream) {
      delivery.finish();
      if (succeeded && tables != null) {
        tables.finish();
      } else if (succeeded) {
        closing.write(header);
      }
    }
  }
}
