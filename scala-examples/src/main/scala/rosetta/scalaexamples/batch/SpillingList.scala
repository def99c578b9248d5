package rosetta.scalaexamples.batch

import java.io.{BufferedInputStream, BufferedOutputStream, DataInputStream, DataOutputStream}
import java.nio.channels.{Channels, FileChannel}
import java.nio.file.Files
import java.nio.file.StandardOpenOption.{DELETE_ON_CLOSE, READ, WRITE}

import scala.collection.mutable

import org.apache.flink.types.StringValue

/**
 * Texts that are added first and read afterwards. All but the first 10,000
 * wait in a temporary file.
 */
private[batch] final class SpillingList {
  private val InMemory = 10000

  private val head = mutable.ArrayBuffer.empty[String]
  private var tail = Option.empty[Spill]

  def add(text: String): Unit =
    if (head.size < InMemory) head += text
    else {
      if (tail.isEmpty) tail = Some(new Spill)
      tail.foreach(_.add(text))
    }

  def isEmpty: Boolean = head.isEmpty

  def foreach(action: String => Unit): Unit = {
    head.foreach(action)
    tail.foreach(_.foreach(action))
  }

  def clear(): Unit = {
    head.clear()
    tail.foreach(_.close())
    tail = None
  }

  private final class Spill {
    private val file =
      FileChannel.open(Files.createTempFile("spill", null), READ, WRITE, DELETE_ON_CLOSE)
    private val out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)))
    private var rows = 0L

    def add(text: String): Unit = {
      StringValue.writeString(text, out)
      rows += 1
    }

    def foreach(action: String => Unit): Unit = {
      out.flush()
      val in = new DataInputStream(
        new BufferedInputStream(Channels.newInputStream(file.position(0)))
      )
      Iterator
        .iterate(0L)(_ + 1)
        .takeWhile(_ < rows)
        .foreach(_ => action(StringValue.readString(in)))
    }

    def close(): Unit = file.close()
  }
}
