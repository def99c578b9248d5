package rosetta.core.run;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Option;
import rosetta.core.Address;
import rosetta.core.UsageException;
import rosetta.core.input.FilePlace;
import rosetta.core.output.Destination;
import rosetta.core.output.FolderDestination;
import rosetta.core.output.Format;
import rosetta.core.output.NoDestination;
import rosetta.core.output.StreamDestination;

/** The options that say where results go. */
public final class OutputOptions {
  @Option(
      names = "--output",
      paramLabel = "PLACE",
      description =
          "A folder, socket://HOST:PORT or kafka://BROKER/TOPIC. Default: standard output.")
  private String place = "-";

  @Option(
      names = "--format",
      paramLabel = "table|csv|jsonl",
      description = "Default: table on standard output, csv in a folder, otherwise jsonl.")
  private Format format;

  @Option(names = "--overwrite", description = "Replace the results that the output folder holds.")
  private boolean overwrite;

  public Destination destination(Run run, Cluster cluster) throws IOException {
    if (place.equals("-")) {
      // System.out would swallow a closed pipe and a full disk.
      return new StreamDestination(
          new FileOutputStream(FileDescriptor.out),
          format(Format.TABLE),
          cluster.newDelivery(),
          run.isLive());
    }
    if (place.equals("/dev/null")) {
      return new NoDestination();
    }
    if (place.startsWith("socket://")) {
      return new StreamDestination(
          Address.parse(place).connect().getOutputStream(),
          format(Format.JSONL),
          cluster.newDelivery(),
          run.isLive());
    }
    if (place.isEmpty() || place.matches("[a-zA-Z0-9]+://.*")) {
      throw new UsageException(
          place + ": an output is a folder, socket://HOST:PORT or kafka://BROKER/TOPIC.");
    }
    List<Path> inputs =
        run.inputs().stream()
            .filter(input -> input.place() instanceof FilePlace)
            .map(input -> ((FilePlace) input.place()).path())
            .toList();
    return new FolderDestination(Path.of(place), format(Format.CSV), overwrite, inputs);
  }

  private Format format(Format usual) {
    return Objects.requireNonNullElse(format, usual);
  }
}
