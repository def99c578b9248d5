package rosetta.core.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/** Reads shared-data/ and the examples' sources from the class path. */
public final class Resources {
  private Resources() {}

  public static boolean exists(String path) {
    return Resources.class.getResource("/" + path) != null;
  }

  public static InputStream open(String path) throws IOException {
    return url(path).openStream();
  }

  public static String text(String path) {
    try (InputStream in = open(path)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The paths of all files in and below a folder, sorted. */
  public static List<String> files(String folder) {
    try {
      URL url = url(folder);
      if (url.openConnection() instanceof JarURLConnection jar) {
        return jar.getJarFile().stream()
            .map(JarEntry::getName)
            .filter(name -> name.startsWith(folder) && !name.endsWith("/"))
            .sorted()
            .toList();
      }
      Path root = Path.of(url.toURI());
      try (Stream<Path> all = Files.walk(root)) {
        return all.filter(Files::isRegularFile)
            .map(file -> folder + root.relativize(file).toString().replace(File.separatorChar, '/'))
            .sorted()
            .toList();
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot list " + folder, e);
    }
  }

  private static URL url(String path) {
    URL url = Resources.class.getResource("/" + path);
    if (url == null) {
      throw new IllegalStateException(path + " is missing");
    }
    return url;
  }
}
