package rosetta.core.output;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.util.FileUtils;
import rosetta.core.catalogue.Promise;

/** Keeps results in temporary files until it is closed, so that any amount can be read back. */
public final class SpoolDestination implements Destination, Closeable {
  /** One output as CSV with a header. */
  public record Spooled(String name, List<String> columns, Promise promise, Path file) {
    public InputStream open() throws IOException {
      return Files.newInputStream(file);
    }
  }

  private final Path folder;
  private final Delivery delivery;
  private final List<Spooled> spooled = new ArrayList<>();
  private final List<OutputStream> files = new ArrayList<>();

  public SpoolDestination(Delivery delivery) throws IOException {
    this.folder = Files.createTempDirectory("rosetta-results");
    this.delivery = delivery;
    // Ctrl-C ends a comparison without closing it.
    folder.toFile().deleteOnExit();
  }

  @Override
  public void attach(List<Output<?>> outputs) throws IOException {
    for (Output<?> output : outputs) {
      Path path = folder.resolve(output.name());
      OutputStream file = Files.newOutputStream(path);
      files.add(file);
      path.toFile().deleteOnExit();
      spooled.add(new Spooled(output.name(), output.columns(), output.promise(), path));
      Encoding encoding = Encoding.plainCsv(output);
      file.write(encoding.header());
      delivery.deliver(
          output.name(),
          output.encode(encoding, RowEncoder.CHUNK_BYTES),
          chunk -> {
            synchronized (file) {
              file.write(chunk);
            }
          });
    }
  }

  @Override
  public void started(JobClient job) {
    delivery.started(job);
  }

  @Override
  public void finish(boolean succeeded) throws IOException {
    delivery.finish();
    for (OutputStream file : files) {
      file.close();
    }
  }

  public List<Spooled> outputs() {
    return spooled;
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(folder.toFile());
  }
}
