package legacy.streams

import java.nio.file.Files

import org.apache.flink.core.fs.FileSystem.WriteMode
import org.apache.flink.streaming.api.scala._

import scala.io.Source

/** Reads a folder, but not its subfolders, and writes to exactly the paths that it is given. */
object TextFiles {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    val folder = Files.createDirectories(new java.io.File("target/text-files").toPath)

    val lines = env.readTextFile("data/notes")
    lines.map(line => s"[$line]").writeAsText(s"$folder/lines.txt", WriteMode.OVERWRITE)
    lines.map(line => (line.take(2), line.length)).writeAsCsv(s"$folder/lengths.csv", WriteMode.OVERWRITE)
    env.generateSequence(1, 3).print("sequence")
    env.execute()

    for (name <- List("lines.txt", "lengths.csv"); line <- Source.fromFile(s"$folder/$name", "UTF-8").getLines())
      println(s"$name: $line")
  }
}
