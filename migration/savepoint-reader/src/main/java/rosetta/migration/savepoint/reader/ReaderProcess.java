package rosetta.migration.savepoint.reader;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.flink.streaming.api.graph.StreamGraph;

/**
 * Runs on a job's class path. It replies with the job's graph, then with the entries of each state
 * file that it is asked for, until its standard input ends.
 */
public final class ReaderProcess {
  /** Parts the replies from whatever the JVM printed as it started. */
  public static final String GREETING = "-- rosetta savepoint reader --";

  private ReaderProcess() {}

  /** Takes the default parallelism, the main class and the job's arguments. */
  public static void main(String[] args) throws IOException {
    FileOutputStream pipe = new FileOutputStream(FileDescriptor.out);
    pipe.write(("\n" + GREETING + "\n").getBytes(StandardCharsets.UTF_8));
    Replies.Sender out = new Replies.Sender(pipe);
    InputStream requests = new FileInputStream(FileDescriptor.in);
    System.setOut(System.err);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    JobCapture.run(
        args[1],
        Arrays.asList(args).subList(2, args.length),
        Integer.parseInt(args[0]),
        graph -> serve(graph, new DataInputStream(requests), out),
        what -> fail(what, out));
  }

  private static void serve(StreamGraph graph, DataInputStream requests, Replies.Sender out) {
    try {
      out.finish(GraphNode.of(graph));
      while (true) {
        out.answer((Request) JavaSerialization.read(Frames.readSized(requests)));
      }
    } catch (EOFException noMoreRequests) {
      // The conversion is over.
    } catch (IOException | RuntimeException | LinkageError e) {
      fail("has a graph that cannot be read: " + CannotCarry.reason(e), out);
    }
  }

  private static void fail(String what, Replies.Sender out) {
    try {
      out.finish(what);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
