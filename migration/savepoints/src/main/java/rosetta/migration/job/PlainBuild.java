package rosetta.migration.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rosetta.migration.build.BuildModule;
import rosetta.migration.build.Builds;
import rosetta.migration.build.Dependency;
import rosetta.migration.build.ProjectTree;
import rosetta.migration.toolchain.ClassPaths;
import rosetta.migration.toolchain.Resolver;
import rosetta.migration.toolchain.SourceCompiler;
import rosetta.migration.toolchain.Versions;

/** Compiles a project's main sources against the libraries that its build names, with no plugin. */
final class PlainBuild {
  private PlainBuild() {}

  /** Returns the class path. */
  static List<Path> run(Path project, Path work) {
    Builds builds = new Builds(ProjectTree.of(project));
    List<BuildModule> modules =
        builds.modules().stream().flatMap(m -> builds.withUpstream(m).stream()).distinct().toList();
    List<Path> own = new ArrayList<>();
    List<Path> libraries = List.of();
    for (BuildModule module : modules) {
      List<Path> roots = module.mainRoots().stream().filter(Files::isDirectory).toList();
      if (roots.isEmpty()) {
        continue;
      }
      String scala = lastOfSeries(module.scala().orElse(Versions.SCALA_2_12));
      List<Path> jars =
          ClassPaths.concat(
              Resolver.classPath("org.scala-lang:scala-compiler:" + scala),
              Resolver.classPath(
                  module.dependencies().stream()
                      .filter(dependency -> !dependency.scope().equals("test"))
                      .map(Dependency::artifact)
                      .toList(),
                  module.libraries().boms(),
                  module.libraries().repositories()));
      libraries = ClassPaths.concat(jars, libraries);
      Path classes = work.resolve("classes-" + own.size());
      new SourceCompiler(scala, ClassPaths.concat(own, libraries), UTF_8, List.of("-language:_"))
          .compile(roots, classes)
          .orThrow();
      own.addAll(List.of(classes, module.folder().resolve("src/main/resources")));
    }
    return ClassPaths.concat(own, libraries);
  }

  private static String lastOfSeries(String scala) {
    return switch (Versions.series(scala)) {
      case "2.11" -> Versions.SCALA_2_11;
      case "2.12" -> Versions.SCALA_2_12;
      default -> Versions.SCALA;
    };
  }
}
