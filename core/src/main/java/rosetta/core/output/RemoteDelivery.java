package rosetta.core.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.collect.CollectResultIterator;
import org.apache.flink.util.ExceptionUtils;

/** Delivery from a cluster through its REST endpoint, as {@code executeAndCollect} does it. */
public final class RemoteDelivery implements Delivery {
  private record Route(CollectResultIterator<byte[]> chunks, Receiver receiver) {}

  private final List<Route> routes = new ArrayList<>();
  private final List<Thread> fetchers = new ArrayList<>();
  private final AtomicReference<Exception> failure = new AtomicReference<>();

  @Override
  public void deliver(String output, DataStream<byte[]> chunks, Receiver receiver) {
    routes.add(new Route((CollectResultIterator<byte[]>) chunks.collectAsync(), receiver));
  }

  @Override
  public void started(JobClient job) {
    for (Route route : routes) {
      route.chunks().setJobClient(job);
      Thread fetcher = new Thread(() -> fetch(route, job), "fetch-results");
      fetcher.setDaemon(true);
      fetcher.start();
      fetchers.add(fetcher);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The job may have ended already.
  private void fetch(Route route, JobClient job) {
    try {
      while (route.chunks().hasNext()) {
        route.receiver().receive(route.chunks().next());
      }
    } catch (IOException | RuntimeException e) {
      failure.compareAndSet(null, e);
      job.cancel();
    }
  }

  @Override
  public void finish() throws IOException {
    try {
      for (Thread fetcher : fetchers) {
        fetcher.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      failure.compareAndSet(null, e);
    }
    if (failure.get() != null) {
      ExceptionUtils.rethrowIOException(failure.get());
    }
  }
}
