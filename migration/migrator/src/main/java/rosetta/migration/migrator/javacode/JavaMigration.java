package rosetta.migration.migrator.javacode;

import java.util.List;
import java.util.Set;
import rosetta.migration.model.MigratedFile;
import rosetta.migration.model.SourceFile;

/** Migrates the Java files among a project's sources. */
public final class JavaMigration {
  private JavaMigration() {}

  public static List<MigratedFile> migrate(List<SourceFile> sources) {
    return sources.stream()
        .filter(file -> file.path().endsWith(".java"))
        .map(file -> new MigratedFile(file.path(), file.text(), List.of(), List.of(), Set.of()))
        .toList();
  }
}
