package rosetta.migration.migrator.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import rosetta.migration.migrator.project.Change;
import rosetta.migration.migrator.project.WrongInputException;

/**
 * Replaces files so that each is either old or new. All new texts are on disk before the first file
 * is replaced, so a full disk or a missing permission leaves the project as it was.
 */
public final class InPlaceWriter {
  private InPlaceWriter() {}

  public static void write(List<Change> changes) throws IOException {
    Map<Path, Change> drafts = new LinkedHashMap<>();
    try {
      for (Change change : changes) {
        Path folder = Files.createDirectories(change.path().getParent());
        Path draft = folder.resolve(".rosetta-" + UUID.randomUUID());
        drafts.put(draft, change);
        Files.createFile(draft);
        if (!change.isNew()) {
          requireUntouched(change);
        }
        writeDraft(draft, change);
      }
      for (Map.Entry<Path, Change> draft : drafts.entrySet()) {
        Files.move(draft.getKey(), draft.getValue().path(), ATOMIC_MOVE);
      }
    } finally {
      for (Path draft : drafts.keySet()) {
        Files.deleteIfExists(draft);
      }
    }
  }

  private static void requireUntouched(Change change) throws IOException {
    if (!Arrays.equals(Files.readAllBytes(change.path()), change.before())) {
      throw new WrongInputException(
          change.path() + " changed during the migration. Nothing was written; run it again.");
    }
  }

  private static void writeDraft(Path draft, Change change) throws IOException {
    Files.write(draft, change.after(), WRITE, DSYNC);
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view != null && !change.isNew()) {
      PosixFileAttributes old = Files.readAttributes(change.path(), PosixFileAttributes.class);
      view.setPermissions(old.permissions());
      try {
        view.setGroup(old.group());
        view.setOwner(old.owner());
      } catch (IOException notPermitted) {
        // Only root can give a file away; anyone else owns what they write, as with any editor.
      }
    }
  }
}
