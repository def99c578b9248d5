package rosetta.core.input;

import java.io.IOException;
import java.io.InputStream;

/** A stream that has its rows handed over before it waits, and that the command can end. */
final class LiveBytes extends BulkStream {
  /** Not an end of file, which would turn half a line into a row. */
  static final class Ended extends RuntimeException {}

  private final InputMonitor monitor;
  private final Runnable handOver;
  private volatile boolean waiting;

  /** Once the stream is ending: what had arrived by then and is still to be read. */
  private int arrived = -1;

  LiveBytes(InputStream stream, InputMonitor monitor, Runnable handOver) {
    super(stream);
    this.monitor = monitor;
    this.handOver = handOver;
  }

  /** So that the readers above parse what they hold before they ask for more. */
  @Override
  public int available() {
    return 0;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (monitor.streamsEnding.isDone()) {
      return readWhatHasArrived(buffer, offset, length);
    }
    if (in.available() == 0) {
      handOver.run();
      waiting = true;
    }
    int read = in.read(buffer, offset, length);
    waiting = false;
    return read;
  }

  private int readWhatHasArrived(byte[] buffer, int offset, int length) throws IOException {
    arrived = arrived < 0 ? in.available() : arrived;
    int read = arrived == 0 ? -1 : in.read(buffer, offset, Math.min(length, arrived));
    if (read < 0) {
      throw new Ended();
    }
    arrived -= read;
    return read;
  }

  /** A blocked read cannot be interrupted, so the source ends without it. */
  boolean isWaitingInVain() {
    return waiting && monitor.streamsEnding.isDone();
  }
}
