package legacy.batch

import java.io.File

import org.apache.flink.api.scala._
import org.apache.flink.configuration.Configuration
import org.apache.flink.core.fs.FileSystem.WriteMode

import scala.io.Source
import scala.util.Try

case class Person(name: String, age: Int)

/** Text and CSV files, in and out. */
object BatchFiles {
  def lines(file: File): List[String] = Source.fromFile(file, "UTF-8").getLines().toList

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(2)
    val folder = new File("target/batch-files").getAbsoluteFile

    val recursive = new Configuration
    recursive.setBoolean("recursive.file.enumeration", true)
    val notes = env.readTextFile("data/notes").withParameters(recursive)
    val people = env.readCsvFile[Person](
      "data/people.csv",
      fieldDelimiter = ";",
      quoteCharacter = '"',
      ignoreFirstLine = true,
      ignoreComments = "#",
      lenient = true,
      includedFields = Array(0, 2)
    )

    people.writeAsCsv(s"$folder/people.csv", "\n", "|", WriteMode.OVERWRITE).setParallelism(1)
    notes.writeAsText(s"$folder/notes", WriteMode.OVERWRITE)
    env.execute()

    lines(new File(folder, "people.csv")).foreach(println)
    val parts = new File(folder, "notes").listFiles().toList
    println(parts.map(_.getName).sorted)
    parts.flatMap(lines).foreach(line => println(s"[$line]"))

    people.writeAsText(s"$folder/people.csv").setParallelism(1)
    println(s"refuses to overwrite: ${Try(env.execute()).isFailure}")
  }
}
