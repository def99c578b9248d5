package rosetta.javaexamples.streams;

import org.apache.flink.streaming.api.datastream.ConnectedStreams;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.CoFlatMapFunction;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.Click;

/**
 * Connects clicks and purchases, and maps both to one type: every action with a co-map, and the
 * products that they mention with a co-flatMap.
 *
 * <p>{@code connect} pairs no rows. It is one operator with a function for each input, called in
 * whatever order the rows arrive.
 */
public final class ConnectMap implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Click> clicks = job.input("clicks", Click.class);
    DataStream<Purchase> purchases = job.input("purchases", Purchase.class);

    ConnectedStreams<Click, Purchase> both = clicks.connect(purchases);

    DataStream<Action> actions = both.map(new ToAction());
    DataStream<String> products = both.flatMap(new ToProducts());

    job.output("actions", actions);
    job.output("products", products);
  }

  public record Action(String user, String verb, String target) {}

  static final class ToAction implements CoMapFunction<Click, Purchase, Action> {
    @Override
    public Action map1(Click click) {
      return new Action(click.user(), "opened", click.url());
    }

    @Override
    public Action map2(Purchase purchase) {
      return new Action(purchase.user(), "bought", purchase.item());
    }
  }

  static final class ToProducts implements CoFlatMapFunction<Click, Purchase, String> {
    @Override
    public void flatMap1(Click click, Collector<String> out) {
      if (click.url().startsWith("/products/")) {
        out.collect(click.url().substring("/products/".length()));
      }
    }

    @Override
    public void flatMap2(Purchase purchase, Collector<String> out) {
      out.collect(purchase.item());
    }
  }
}
