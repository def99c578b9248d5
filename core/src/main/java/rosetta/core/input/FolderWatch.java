package rosetta.core.input;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import rosetta.core.input.TextPlace.PartReader;

/** Reads the files that appear in a folder, and those that grow, but never half a line. */
final class FolderWatch {
  private static final long LOOK_MILLIS = 250;
  private static final int TAIL_BYTES = 1 << 16;

  /** For how many looks a writer may pause in the middle of a line. */
  private static final int PATIENCE = 12;

  private static final Pattern TO_BE_RENAMED =
      Pattern.compile("(?is).*(\\.(tmp|part|partial|filepart|crdownload)|~)");

  private record Version(long size, long modified) {}

  private static final class Watched {
    Version seen;
    Version read;
    int looksUnchanged;
    int looksUnread;
  }

  private final FilePlace folder;
  private final PartReader reader;
  private final Map<Path, Watched> files = new HashMap<>();

  FolderWatch(FilePlace folder, PartReader reader) {
    this.folder = folder;
    this.reader = reader;
  }

  void run() throws IOException, InterruptedException {
    while (true) {
      Set<Path> present = folder.sizes().keySet();
      files.keySet().retainAll(present);
      boolean itsTurn = true;
      for (Path path : present) {
        if (!TO_BE_RENAMED.matcher(path.getFileName().toString()).matches()) {
          itsTurn &= look(path, itsTurn);
        }
      }
      Thread.sleep(LOOK_MILLIS);
    }
  }

  /** Returns false if this is a new file that later names must wait for. */
  private boolean look(Path path, boolean itsTurn) throws IOException, InterruptedException {
    Watched file = files.computeIfAbsent(path, unknown -> new Watched());
    Version now = new Version(path.toFile().length(), path.toFile().lastModified());
    file.looksUnchanged = now.equals(file.seen) ? file.looksUnchanged + 1 : 0;
    file.seen = now;
    if (now.size() == 0 || now.equals(file.read)) {
      return true;
    }
    file.looksUnread++;
    if (itsTurn && file.looksUnchanged > 0 && isWhole(path, file)) {
      folder.read(path, now.size(), reader);
      file.read = now;
      file.looksUnread = 0;
    } else if (itsTurn && file.looksUnread > PATIENCE && !FilePlace.isCompressed(path)) {
      long wholeLines = afterLastLineEnd(path, now.size());
      if (wholeLines > 0) {
        folder.read(path, wholeLines, reader);
        file.read = new Version(wholeLines, now.modified());
      }
      file.looksUnread = 0;
    }
    return file.read != null || file.looksUnread > PATIENCE;
  }

  private static boolean isWhole(Path path, Watched file) throws IOException {
    long size = file.seen.size();
    return file.looksUnchanged >= PATIENCE
        || (!FilePlace.isCompressed(path) && afterLastLineEnd(path, size) == size);
  }

  /** Zero if no line ends in the last bytes. */
  private static long afterLastLineEnd(Path path, long size) throws IOException {
    byte[] tail = new byte[(int) Math.min(size, TAIL_BYTES)];
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      file.seek(size - tail.length);
      file.readFully(tail);
    } catch (IOException e) {
      if (Files.exists(path) && !Files.isReadable(path)) {
        throw e;
      }
      // It was moved or cut short just now; the next look sees that.
      return 0;
    }
    int end = tail.length;
    while (end > 0 && tail[end - 1] != '\n' && tail[end - 1] != '\r') {
      end--;
    }
    return end == 0 ? 0 : size - tail.length + end;
  }
}
