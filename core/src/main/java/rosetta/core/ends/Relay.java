package rosetta.core.ends;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;

/**
 * Two loopback servers back to back, since Flink's socket source and sink are both clients. What
 * the entry's one client sends, the exit's one client receives.
 */
final class Relay implements Closeable {
  private final ServerSocket entry = listen();
  private final ServerSocket exit = listen();

  Relay() throws IOException {
    Thread copier = new Thread(this::copy, "relay");
    copier.setDaemon(true);
    copier.start();
  }

  InetSocketAddress entry() {
    return (InetSocketAddress) entry.getLocalSocketAddress();
  }

  InetSocketAddress exit() {
    return (InetSocketAddress) exit.getLocalSocketAddress();
  }

  private static ServerSocket listen() throws IOException {
    return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  private void copy() {
    try (Socket sender = entry.accept();
        Socket receiver = exit.accept()) {
      // A restarted task must fail to connect rather than wait for rows that are gone.
      close();
      sender.getInputStream().transferTo(receiver.getOutputStream());
    } catch (IOException e) {
      // Both clients are tasks of the job, so the job is over or has its own failure to report.
    }
  }

  @Override
  public void close() throws IOException {
    entry.close();
    exit.close();
  }
}
