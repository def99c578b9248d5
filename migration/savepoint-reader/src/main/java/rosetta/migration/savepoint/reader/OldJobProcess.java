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
import java.util.HashSet;
import org.apache.flink.streaming.api.graph.StreamGraph;

/**
 * Runs on the old job's class path. It replies with the job's graph, then with the entries of each
 * state file that it is asked for, until its standard input ends.
 */
public final class OldJobProcess {
  /** Parts the replies from whatever the JVM printed as it started. */
  public static final String GREETING = "-- rosetta savepoint reader --";

  private OldJobProcess() {}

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
        what -> fail(new CannotCarry(what), out));
  }

  private static void serve(StreamGraph graph, DataInputStream requests, Replies.Sender out) {
    try {
      out.finish(GraphNode.of(graph));
      while (true) {
        StateFile file;
        try {
          file = (StateFile) JavaSerialization.read(Frames.readSized(requests));
        } catch (EOFException noMoreRequests) {
          return;
        }
        String[] skipped = (String[]) JavaSerialization.read(Frames.readSized(requests));
        file.send(new HashSet<>(Arrays.asList(skipped)), out);
        out.finish(null);
      }
    } catch (CannotCarry e) {
      fail(e, out);
    } catch (Exception | LinkageError | VirtualMachineError e) {
      fail(new CannotCarry("the old job's classes cannot read it: " + CannotCarry.reason(e)), out);
    }
  }

  private static void fail(CannotCarry failure, Replies.Sender out) {
    try {
      out.fail(failure);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
