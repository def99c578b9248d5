package rosetta.javaexamples.connectors;

import java.net.InetSocketAddress;
import java.util.Locale;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Reads lines from one socket and writes them to another in upper case.
 *
 * <p>Both ends are clients, so a server such as {@code nc -lk 9999} must be listening first. The
 * source decodes with the JVM's default charset and drops the line ends, and the sink adds none. A
 * socket cannot be read again, so no checkpoint brings back a line that a failure lost.
 */
public final class SocketEcho implements Job {
  @Override
  public void build(JobContext job) {
    InetSocketAddress from = job.inputServer("lines");
    InetSocketAddress to = job.outputServer("main");

    DataStream<String> lines = job.env().socketTextStream(from.getHostString(), from.getPort());

    // Both ends have one subtask. More in between would shuffle the lines.
    DataStream<String> echoes =
        lines.map(line -> line.toUpperCase(Locale.ROOT) + "\n").setParallelism(1);

    echoes.writeToSocket(to.getHostString(), to.getPort(), new SimpleStringSchema());
  }
}
