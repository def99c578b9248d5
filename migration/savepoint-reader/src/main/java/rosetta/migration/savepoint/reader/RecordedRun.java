package rosetta.migration.savepoint.reader;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a job for {@code verify}, on either Flink, with what it prints going to files. Of standard
 * error only what the job's operators print is a result; the rest is warnings.
 */
public final class RecordedRun {
  public static final String OUT = "printed";
  public static final String ERR = "printed-to-error";

  private RecordedRun() {}

  /** Takes the folder for the files, the main class and the job's arguments. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    OutputStream results = new FileOutputStream(new File(args[0], ERR));
    System.setOut(new PrintStream(new FileOutputStream(new File(args[0], OUT)), true, "UTF-8"));
    System.setErr(new PrintStream(new ByThread(results, System.err), true, "UTF-8"));
    Method main = Class.forName(args[1]).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
    } catch (InvocationTargetException e) {
      e.getCause().printStackTrace(System.err);
      System.exit(1);
    }
  }

  private static final class ByThread extends OutputStream {
    private final OutputStream results;
    private final OutputStream warnings;

    ByThread(OutputStream results, OutputStream warnings) {
      this.results = results;
      this.warnings = warnings;
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      String group = Thread.currentThread().getThreadGroup().getName();
      // The JVM prints its warnings on the thread that caused them.
      boolean isResult =
          group.equals("Flink Task Threads")
              && !new String(bytes, start, length, StandardCharsets.UTF_8).startsWith("WARNING: ");
      (isResult ? results : warnings).write(bytes, start, length);
    }
  }
}
