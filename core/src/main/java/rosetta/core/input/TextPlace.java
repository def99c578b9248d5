package rosetta.core.input;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import rosetta.core.Address;
import rosetta.core.catalogue.Resources;

/** A place that is read as one or more texts, one after the other. */
public interface TextPlace extends Place {
  /**
   * One file or stream.
   *
   * @param name what messages call it
   * @param replayable whether reading it again gives the same rows, so that a restored job skips
   *     those it has had
   */
  record Part(String name, InputStream bytes, boolean replayable) {}

  interface PartReader {
    void read(Part part) throws IOException, InterruptedException;
  }

  void read(PartReader reader) throws IOException, InterruptedException;

  record Fixture(String resource) implements TextPlace {
    @Override
    public boolean isLive() {
      return false;
    }

    @Override
    public void read(PartReader reader) throws IOException, InterruptedException {
      try (InputStream bytes = Resources.open(resource)) {
        reader.read(new Part(resource, bytes, true));
      }
    }
  }

  record StandardInput() implements TextPlace {
    @Override
    public boolean isLive() {
      return true;
    }

    @Override
    public void read(PartReader reader) throws IOException, InterruptedException {
      reader.read(new Part("standard input", System.in, false));
    }
  }

  /** Connects to a server and reads until it hangs up. */
  record Connection(Address address) implements TextPlace {
    @Override
    public boolean isLive() {
      return true;
    }

    @Override
    public void read(PartReader reader) throws IOException, InterruptedException {
      try (Socket socket = address.connect()) {
        reader.read(new Part("socket://" + address, socket.getInputStream(), false));
      }
    }
  }
}
