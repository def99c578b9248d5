package rosetta.core.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rosetta.core.UsageException;

/** Writes {@code FOLDER/<output>/part-*}. */
public final class FolderDestination implements Destination {
  private static final Pattern ANY_PART = Pattern.compile("part-.*");

  private final Path folder;
  private final Format format;
  private final boolean overwrite;

  /** Refuses a folder that cannot take these results, before any work is done. */
  public FolderDestination(Path folder, Format format, boolean overwrite, List<Path> inputs)
      throws IOException {
    this.folder = folder;
    this.format = format;
    this.overwrite = overwrite;
    if (format == Format.TABLE) {
      throw new UsageException("A folder takes --format csv or jsonl; a table is for the screen.");
    }
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new UsageException(folder + ": --output needs a folder, and this is a file.");
    }
    List<Path> results = files(ANY_PART);
    if (!results.isEmpty() && !overwrite) {
      throw new UsageException(
          folder + " already holds results. Choose another folder, or add --overwrite.");
    }
    for (Path result : results) {
      if (!PartFileSink.FINISHED.matcher(result.getFileName().toString()).matches()) {
        throw new UsageException(
            result + " is not a result of Rosetta's, so it is not overwritten.");
      }
    }
    for (Path input : inputs) {
      refuseOverlap(input, results);
    }
  }

  private void refuseOverlap(Path input, List<Path> results) throws IOException {
    // Unlike toRealPath, this also resolves pipes and folders that do not exist yet.
    Path read = input.toFile().getCanonicalFile().toPath();
    boolean overlaps = folder.toFile().getCanonicalFile().toPath().startsWith(read);
    for (Path result : results) {
      overlaps |= result.toRealPath().startsWith(read);
    }
    if (overlaps) {
      throw new UsageException(
          "The results in "
              + folder
              + " would be part of the input "
              + input
              + ". Choose another folder.");
    }
  }

  @Override
  public void attach(List<Output<?>> outputs) throws IOException {
    for (Output<?> output : outputs) {
      Path parts = folder.resolve(output.name()).toAbsolutePath();
      Encoding encoding = Encoding.of(format, output);
      output.write(
          encoding, RowEncoder.CHUNK_BYTES, new PartFileSink(parts.toString(), format, encoding));
    }
    Files.createDirectories(folder);
    if (overwrite) {
      delete(PartFileSink.FINISHED);
    }
  }

  @Override
  public void finish(boolean succeeded) throws IOException {
    delete(PartFileSink.UNFINISHED);
  }

  private void delete(Pattern names) throws IOException {
    for (Path file : files(names)) {
      Files.delete(file);
    }
  }

  private List<Path> files(Pattern names) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder.toRealPath(), 2)) {
      return files.filter(file -> names.matcher(file.getFileName().toString()).matches()).toList();
    }
  }
}
