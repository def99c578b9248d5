package rosetta.migration.migrator.builds;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rosetta.migration.build.SbtBuild;
import rosetta.migration.build.Script;
import rosetta.migration.build.Script.Span;
import rosetta.migration.build.TextFile;
import rosetta.migration.migrator.project.Change;
import rosetta.migration.migrator.project.Findings;
import rosetta.migration.toolchain.Versions;

/** Makes an sbt build's own settings and plugins work with Scala 2.13 on JDK 17. */
record SbtSettings(SbtBuild build, SbtEditor editor, Findings findings) {
  private static final String SBT = "1.11.7";
  private static final String OLDEST_WORKING_SBT = "1.9.5";
  private static final String ASSEMBLY = "2.3.1";

  void rewrite() {
    for (Script script : build.scripts()) {
      if (build.isPluginList(script)) {
        rewritePlugins(script);
      } else {
        rewriteCompilerOptions(script);
        rewriteAssembly(script);
        rewriteCompilerPlugins(script);
        reportUnreadDependencies(script);
        for (Span old : find(script, "(<<=|<\\+\\+?=|extends +(?:sbt\\.)?Build\\b)")) {
          findings.manual(
              "sbt-0.13",
              script.file().path(),
              old.line(),
              "sbt 1, which Scala 2.13 needs, no longer has " + old.code() + ".",
              "Write the setting with := and .value, in build.sbt.");
        }
      }
    }
    if (build.scalaVersion().isEmpty()) {
      editor.append(build, "ThisBuild / scalaVersion := \"" + Versions.SCALA + "\"");
    }
  }

  /** The literals that give a Scala version, and their new values. */
  Map<Span, String> scalaVersions() {
    Map<Span, String> versions = new HashMap<>();
    for (Script script : build.scripts()) {
      if (build.isPluginList(script)) {
        continue;
      }
      String assigned =
          "(?:scalaVersion(?: +in +\\w+)? *:=|val +(?i:scala_?(?:binary|major)?_?(?:v|version|21\\d)?) *=)";
      for (Span value : find(script, assigned + "\\s*(\"[^\"]*\"|[\\w.]+)")) {
        build
            .literalOf(value)
            .ifPresent(l -> OldValues.scala(unquoted(l)).ifPresent(v -> versions.put(l, v)));
      }
      for (Span list :
          find(script, "crossScalaVersions(?: +in +\\w+)? *:=\\s*((?:Seq|List)\\([^()]*\\))")) {
        editor.replace(list, "Seq(\"" + Versions.SCALA + "\")");
      }
    }
    return versions;
  }

  /** The change to project/build.properties, which chooses the release of sbt. */
  Optional<Change> launcher() {
    Path path = build.folder().resolve("project/build.properties");
    if (!Files.isRegularFile(path)) {
      return Optional.empty();
    }
    TextFile file = TextFile.read(path);
    Matcher version = Pattern.compile("(?m)^( *sbt\\.version *[=:] *)(\\S+)").matcher(file.text());
    return version.find() && Versions.isBefore(version.group(2), OLDEST_WORKING_SBT)
        ? Optional.of(new Change(file, version.replaceFirst("$1" + SBT)))
        : Optional.empty();
  }

  private void rewritePlugins(Script script) {
    for (Span version : find(script, "\"sbt-assembly\" *% *(\"[01]\\.[^\"]*\")")) {
      editor.replace(version, "\"" + ASSEMBLY + "\"");
    }
    if (launcher().isPresent()) {
      for (Span plugin :
          find(script, "addSbtPlugin\\( *\"[^\"]*\" *%+ *\"((?!sbt-assembly)[^\"]*)\"")) {
        findings.note(
            "sbt-plugin",
            script.file().path(),
            plugin.line(),
            "The build moves to sbt "
                + SBT
                + " and Scala 2.13; "
                + plugin.code()
                + " is unchanged.",
            "If sbt cannot load it, choose a newer release.");
      }
    }
  }

  private void rewriteCompilerOptions(Script script) {
    for (Span level : find(script, "\"--?(?:source|target|release)\"\\s*,\\s*(\"[\\d.]+\")")) {
      OldValues.javaLevel(unquoted(level)).ifPresent(v -> editor.replace(level, "\"" + v + "\""));
    }
    for (Span pair :
        find(script, "(\"-(?:Xmax-classfile-name|dependencyfile)\"\\s*,\\s*\"[^\"]*\")")) {
      editor.remove(pair);
    }
    for (Span literal : find(script, "(\"-[\\w:.-]+\")")) {
      String option = unquoted(literal);
      Optional<String> next = ScalacOptions.migrate(option);
      if (ScalacOptions.isDroppedWithItsValue(option) || next.equals(Optional.of(option))) {
        continue;
      }
      if (next.isPresent() || !editor.remove(literal)) {
        editor.replace(literal, "\"" + next.orElse("-deprecation") + "\"");
      }
      if (ScalacOptions.isStrictness(option)) {
        findings.note(
            "fatal-warnings",
            script.file().path(),
            literal.line(),
            ScalacOptions.STRICTNESS_WHY,
            ScalacOptions.STRICTNESS_TODO);
      }
    }
  }

  private void rewriteCompilerPlugins(Script script) {
    for (Span plugin : find(script, "((?:addC|c)ompilerPlugin\\((?:[^()]|\\([^()]*\\))*\\))")) {
      if (plugin.code().matches("(?s)addCompilerPlugin.*\"paradise\".*")) {
        editor.replace(plugin, "scalacOptions += \"-Ymacro-annotations\"");
      } else {
        findings.manual(
            "compiler-plugin",
            script.file().path(),
            plugin.line(),
            "A compiler plugin is built for one Scala version.",
            "Choose its release for Scala " + Versions.SCALA + ".");
      }
    }
  }

  private void reportUnreadDependencies(Script script) {
    for (Span group :
        find(script, "(?<![rR]ule\\(|xcludeDependencies \\+= )(\"org\\.apache\\.flink\")\\s*%")) {
      if (build.declarations().stream()
          .noneMatch(declaration -> declaration.group().equals(group))) {
        findings.manual(
            "sbt-dependency",
            script.file().path(),
            group.line(),
            "This Flink dependency is computed, and is left as it is.",
            "Give it a single %, no Scala suffix and the version "
                + Versions.FLINK
                + "; flink-scala and flink-streaming-scala become flink-streaming-java.");
      }
    }
  }

  /** Flink 2 has no Scala of its own, so the job's jar must bring it. */
  private void rewriteAssembly(Script script) {
    Map.of(
            "\\.(copy\\( *includeScala *= *\\w+ *\\)|withIncludeScala\\( *false *\\))",
            "withIncludeScala(true)",
            "(?:assembleArtifact +in +\\w*[pP]ackageScala|ackageScala */ *assembleArtifact) *:= *(false)",
            "true",
            "\\b(jarName)(?= +in +assembly)",
            "assemblyJarName",
            "\\b(mergeStrategy)(?= +in +assembly)",
            "assemblyMergeStrategy")
        .forEach((old, next) -> find(script, old).forEach(span -> editor.replace(span, next)));
  }

  /** The first group of each match. */
  private static List<Span> find(Script script, String pattern) {
    return Pattern.compile(pattern)
        .matcher(script.code())
        .results()
        .map(match -> script.span(match.start(1), match.end(1)))
        .toList();
  }

  private static String unquoted(Span literal) {
    return literal.code().substring(1, literal.code().length() - 1);
  }
}
