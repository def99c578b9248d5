package rosetta.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A large legacy project: copies of the legacy examples, each copy in packages of its own. */
final class LegacyProject {
  private static final Path EXAMPLES = Path.of("migration/legacy-examples");

  private LegacyProject() {}

  static Path write(Path project, int files) throws IOException {
    List<Path> examples;
    try (Stream<Path> all = Files.walk(EXAMPLES)) {
      examples = all.filter(file -> file.toString().endsWith(".scala")).sorted().toList();
    }
    for (int file = 0; file < files; file++) {
      String copy = "copy" + file / examples.size();
      Path example = examples.get(file % examples.size());
      Path target =
          project
              .resolve("src/main/scala")
              .resolve(copy)
              .resolve(EXAMPLES.relativize(example).toString().replace("src/main/scala/", ""));
      Files.createDirectories(target.getParent());
      Files.writeString(target, "package " + copy + "\n" + Files.readString(example));
    }
    return project;
  }
}
