package rosetta.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rosetta.core.catalogue.Catalogue;
import rosetta.core.catalogue.Chapter;
import rosetta.core.catalogue.JobSpec;

@Command(name = "list", description = "List the jobs, by chapter.")
final class ListCommand implements Callable<Integer> {
  enum Format {
    TABLE,
    JSON
  }

  @Spec CommandSpec command;

  @Option(names = "--format", paramLabel = "table|json", description = "Default: table.")
  Format format = Format.TABLE;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = command.commandLine().getOut();
    if (format == Format.JSON) {
      printJson(Catalogue.all(), out);
    } else {
      printTable(Catalogue.all(), out);
    }
    out.flush();
    return ExitCode.OK;
  }

  private static void printTable(List<JobSpec> jobs, PrintWriter out) {
    int width = jobs.stream().mapToInt(job -> job.name().length()).max().orElse(0);
    Chapter chapter = null;
    for (JobSpec job : jobs) {
      if (job.chapter() != chapter) {
        out.print((chapter == null ? "" : "\n") + job.chapter().title() + "\n");
        chapter = job.chapter();
      }
      out.print(
          "  " + job.name() + " ".repeat(width + 2 - job.name().length()) + job.summary() + "\n");
    }
  }

  private static void printJson(List<JobSpec> jobs, PrintWriter out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
    json.writeStartArray();
    for (JobSpec job : jobs) {
      json.writeStartObject();
      json.writeStringField("name", job.name());
      json.writeStringField("chapter", job.chapter().id());
      json.writeStringField("summary", job.summary());
      writeNames(json, "inputs", job.inputs().stream().map(JobSpec.Input::name).toList());
      writeNames(json, "outputs", job.outputs().stream().map(JobSpec.Output::name).toList());
      writeNames(json, "options", job.options().stream().map(JobSpec.Option::name).toList());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeRaw('\n');
    json.flush();
  }

  private static void writeNames(JsonGenerator json, String field, List<String> names)
      throws IOException {
    json.writeFieldName(field);
    json.writeArray(names.toArray(String[]::new), 0, names.size());
  }
}
