package rosetta.core.input;

import java.io.IOException;
import java.io.InputStream;

/** The first bytes of a file, counted for the progress line. */
final class MeteredBytes extends BulkStream {
  private long left;

  MeteredBytes(InputStream file, long length) {
    super(file);
    left = length;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = left == 0 ? -1 : in.read(buffer, offset, (int) Math.min(length, left));
    if (read > 0) {
      left -= read;
      InputMonitor.current().count(read);
    }
    return read;
  }
}
