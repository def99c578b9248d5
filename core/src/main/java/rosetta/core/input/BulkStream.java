package rosetta.core.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A filter whose every read goes through {@link #read(byte[], int, int)}. */
abstract class BulkStream extends FilterInputStream {
  BulkStream(InputStream in) {
    super(in);
  }

  @Override
  public abstract int read(byte[] buffer, int offset, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }
}
