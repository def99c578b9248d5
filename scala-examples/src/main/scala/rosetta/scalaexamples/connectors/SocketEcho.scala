package rosetta.scalaexamples.connectors

import java.net.InetSocketAddress
import java.util.Locale

import org.apache.flink.api.common.serialization.SimpleStringSchema
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Reads lines from one socket and writes them to another in upper case.
 *
 * Both ends are clients, so a server such as `nc -lk 9999` must be listening
 * first. The source decodes with the JVM's default charset and drops the line
 * ends, and the sink adds none. A socket cannot be read again, so no
 * checkpoint brings back a line that a failure lost.
 */
final class SocketEcho extends Job {
  override def build(job: JobContext): Unit = {
    val from: InetSocketAddress = job.inputServer("lines")
    val to: InetSocketAddress = job.outputServer("main")

    val lines: DataStream[String] = job.env.socketTextStream(from.getHostString, from.getPort)

    // Both ends have one subtask. More in between would shuffle the lines.
    val echoes: DataStream[String] = lines.map(_.toUpperCase(Locale.ROOT) + "\n").setParallelism(1)

    echoes.writeToSocket(to.getHostString, to.getPort, new SimpleStringSchema)
  }
}
