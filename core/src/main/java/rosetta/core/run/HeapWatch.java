package rosetta.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.util.ShutdownHookUtil;
import org.slf4j.helpers.NOPLogger;
import picocli.CommandLine.ExitCode;
import rosetta.core.UsageException;
import rosetta.core.input.InputMonitor;

/**
 * Ends a run whose heap is full. Left alone, the JVM can collect garbage for many minutes before it
 * gives up, and the error may then hit a thread of Flink's that nobody waits for.
 */
public final class HeapWatch implements AutoCloseable {
  private static final long LOOK_MILLIS = 5_000;
  private static final long LAST_CHANCE_MILLIS = 15_000;
  private static final double MOST_TIME_COLLECTING = 0.9;
  private static final double FULL = 0.7;

  private final InputMonitor readers;
  private final Thread watcher = new Thread(this::watch, "heap-watch");
  private final Thread onExit = new Thread(this::explainASuddenExit, "heap-watch-exit");
  private final UsageException full = new UsageException(advice());
  private final byte[] message = ("rosetta: " + advice() + "\n").getBytes(UTF_8);

  public HeapWatch(InputMonitor readers) {
    this.readers = readers;
  }

  static String advice() {
    return "The job has run out of heap memory. Keep its state on disk with --state-backend"
        + " rocksdb, or give it more, as in JAVA_OPTS=-Xmx8g. A window job needs far less on a"
        + " file that is in time order.";
  }

  static boolean isAboutTheHeap(Throwable outOfMemory) {
    return String.valueOf(outOfMemory.getMessage()).matches("(Java heap space|GC overhead).*");
  }

  public void start() {
    Runtime.getRuntime().addShutdownHook(onExit);
    watcher.setDaemon(true);
    watcher.start();
  }

  private void watch() {
    try {
      try {
        awaitThrashing();
      } catch (OutOfMemoryError certain) {
        // The watcher is as good a witness as any other thread.
      }
      readers.failReaders(full);
      Thread.sleep(LAST_CHANCE_MILLIS);
      quit();
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private static void awaitThrashing() throws InterruptedException {
    // A short run ends here, before it has paid for the management classes.
    Thread.sleep(LOOK_MILLIS);
    List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    int badLooks = 0;
    while (badLooks < 2) {
      long start = System.nanoTime();
      long collectedBefore = millisCollecting(collectors);
      Thread.sleep(LOOK_MILLIS);
      double share =
          (double) (millisCollecting(collectors) - collectedBefore)
              / TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      badLooks = share > MOST_TIME_COLLECTING && isNearlyFull() ? badLooks + 1 : 0;
    }
  }

  private static long millisCollecting(List<GarbageCollectorMXBean> collectors) {
    return collectors.stream().mapToLong(GarbageCollectorMXBean::getCollectionTime).sum();
  }

  private static boolean isNearlyFull() {
    Runtime jvm = Runtime.getRuntime();
    return jvm.totalMemory() - jvm.freeMemory() > FULL * jvm.maxMemory();
  }

  /** Flink exits the JVM, and only logs why, when one of its own threads runs out of memory. */
  private void explainASuddenExit() {
    try {
      if (isNearlyFull() && !isExitingOnASignal()) {
        quit();
      }
    } catch (OutOfMemoryError certain) {
      quit();
    }
  }

  /** The JVM exits on a thread that it names after the signal. */
  private static boolean isExitingOnASignal() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().startsWith("SIG"));
  }

  private void quit() {
    try {
      System.err.write(message, 0, message.length);
    } finally {
      Runtime.getRuntime().halt(ExitCode.USAGE);
    }
  }

  @Override
  public void close() {
    watcher.interrupt();
    ShutdownHookUtil.removeShutdownHook(onExit, onExit.getName(), NOPLogger.NOP_LOGGER);
  }
}
