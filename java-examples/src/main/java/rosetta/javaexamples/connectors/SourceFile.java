package rosetta.javaexamples.connectors;

import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.enumerate.NonSplittingRecursiveEnumerator;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The lines of a file, or of all files below a folder, from {@code FileSource}, which replaces
 * {@code readTextFile}.
 *
 * <p>Files are read in no fixed order, each whole by one subtask. The stock filter silently skips
 * names that start with an underscore or a dot, even the one it is given, and the text format
 * leaves a byte order mark on the first line. To wait for more files, add {@code
 * monitorContinuously} to the builder.
 */
public final class SourceFile implements Job {
  @Override
  public void build(JobContext job) {
    Path root = new Path(job.inputPath("lines").toString());

    FileSource<String> source =
        FileSource.forRecordStreamFormat(new TextLineInputFormat(), root)
            .setFileEnumerator(
                () -> new NonSplittingRecursiveEnumerator(path -> isWanted(path, root)))
            .build();

    DataStream<String> lines =
        job.env()
            .fromSource(source, WatermarkStrategy.noWatermarks(), "files")
            .uid("files")
            .map(line -> line.startsWith("\uFEFF") ? line.substring(1) : line);

    job.output(lines);
  }

  // Below the root, a dot marks a file that is hidden or still being written.
  private static boolean isWanted(Path path, Path root) {
    return path.depth() == root.depth() || !path.getName().startsWith(".");
  }
}
