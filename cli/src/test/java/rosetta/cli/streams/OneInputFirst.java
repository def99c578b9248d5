package rosetta.cli.streams;

import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * A job with the most lopsided interleaving: its other input starts when the named one has ended.
 */
record OneInputFirst(Job twin, String first) implements Job {
  /** Flink copies its functions, so they find their latch by name. */
  private static final Map<UUID, CountDownLatch> FIRST_ENDED = new ConcurrentHashMap<>();

  @Override
  public void build(JobContext job) {
    UUID run = UUID.randomUUID();
    FIRST_ENDED.put(run, new CountDownLatch(1));
    twin.build(
        (JobContext)
            Proxy.newProxyInstance(
                JobContext.class.getClassLoader(),
                new Class<?>[] {JobContext.class},
                (proxy, method, arguments) -> {
                  Object result = method.invoke(job, arguments);
                  return result instanceof DataStream<?> input
                      ? input.filter(new Gate<>(run, first.equals(arguments[0]))).setParallelism(1)
                      : result;
                }));
  }

  private static final class Gate<T> extends RichFilterFunction<T> {
    private final UUID run;
    private final boolean isFirst;

    Gate(UUID run, boolean isFirst) {
      this.run = run;
      this.isFirst = isFirst;
    }

    @Override
    public void open(OpenContext context) throws InterruptedException {
      if (!isFirst) {
        FIRST_ENDED.get(run).await();
      }
    }

    @Override
    public boolean filter(T row) {
      return true;
    }

    @Override
    public void close() {
      FIRST_ENDED.get(run).countDown();
    }
  }
}
