package rosetta.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.FileSystemFactory;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.fs.RecoverableFsDataOutputStream;
import org.apache.flink.core.fs.RecoverableWriter.ResumeRecoverable;
import org.apache.flink.core.fs.local.LocalFileSystem;
import org.apache.flink.core.fs.local.LocalRecoverableWriter;

/**
 * Flink's local file system, with a buffer for {@code FileSink}, which otherwise makes two system
 * calls for each row. Files and checkpoints are the same as without it.
 */
public final class BufferedLocalFiles implements FileSystemFactory {
  /** Small, since a sink keeps a file open for each bucket. */
  private static final int BUFFER_BYTES = 1 << 13;

  @Override
  public String getScheme() {
    return "file";
  }

  /** The highest number wins, and Flink's own is 0. */
  @Override
  public int getPriority() {
    return 1;
  }

  @Override
  public FileSystem create(URI uri) {
    return new LocalFileSystem() {
      @Override
      public LocalRecoverableWriter createRecoverableWriter() {
        return new LocalRecoverableWriter(this) {
          @Override
          public RecoverableFsDataOutputStream open(Path file) throws IOException {
            return new NewFile(super.open(file));
          }
        };
      }
    };
  }

  private static final class NewFile extends RecoverableFsDataOutputStream {
    private final RecoverableFsDataOutputStream file;
    private final OutputStream buffer;
    private long size;

    NewFile(RecoverableFsDataOutputStream file) {
      this.file = file;
      this.buffer = new BufferedOutputStream(file, BUFFER_BYTES);
    }

    @Override
    public void write(int value) throws IOException {
      buffer.write(value);
      size++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      buffer.write(bytes, offset, length);
      size += length;
    }

    @Override
    public long getPos() {
      return size;
    }

    @Override
    public void flush() throws IOException {
      buffer.flush();
    }

    @Override
    public void sync() throws IOException {
      flush();
      file.sync();
    }

    @Override
    public ResumeRecoverable persist() throws IOException {
      flush();
      return file.persist();
    }

    @Override
    public Committer closeForCommit() throws IOException {
      flush();
      return file.closeForCommit();
    }

    /** Abandons the file, so what is still in the buffer is not wanted. */
    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
