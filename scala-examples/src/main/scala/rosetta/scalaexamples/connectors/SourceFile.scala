package rosetta.scalaexamples.connectors

import org.apache.flink.api.common.eventtime.WatermarkStrategy
import org.apache.flink.connector.file.src.FileSource
import org.apache.flink.connector.file.src.enumerate.NonSplittingRecursiveEnumerator
import org.apache.flink.connector.file.src.reader.TextLineInputFormat
import org.apache.flink.core.fs.Path
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The lines of a file, or of all files below a folder, from `FileSource`,
 * which replaces `readTextFile`.
 *
 * Files are read in no fixed order, each whole by one subtask. The stock
 * filter silently skips names that start with an underscore or a dot, even the
 * one it is given, and the text format leaves a byte order mark on the first
 * line. To wait for more files, add `monitorContinuously` to the builder.
 */
final class SourceFile extends Job {
  import SourceFile.isWanted
  override def build(job: JobContext): Unit = {
    val root = new Path(job.inputPath("lines").toString)

    val source: FileSource[String] = FileSource
      .forRecordStreamFormat(new TextLineInputFormat, root)
      .setFileEnumerator(() => new NonSplittingRecursiveEnumerator(isWanted(_, root)))
      .build()

    val lines: DataStream[String] = job.env
      .fromSource(source, WatermarkStrategy.noWatermarks[String](), "files")
      .uid("files")
      .map(_.stripPrefix("\uFEFF"))

    job.output(lines)
  }
}

object SourceFile {
  // Below the root, a dot marks a file that is hidden or still being written.
  private def isWanted(path: Path, root: Path): Boolean =
    path.depth == root.depth || !path.getName.startsWith(".")
}
