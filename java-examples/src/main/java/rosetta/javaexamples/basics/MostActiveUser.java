package rosetta.javaexamples.basics;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The user with the most clicks so far, in two stages: a count for each user, then the highest
 * count under one constant key.
 *
 * <p>The second stage runs in one subtask and gets the users' counts in no fixed order, so only its
 * last row is certain. Even that needs a rule for ties, which {@code maxBy} would settle by
 * arrival. Here the name that sorts first wins.
 */
public final class MostActiveUser implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Click> clicks = job.input("clicks", Click.class);

    DataStream<Activity> counts =
        clicks
            .map(click -> new Activity(click.user(), 1))
            .keyBy(Activity::user)
            .reduce((soFar, next) -> new Activity(soFar.user(), soFar.clicks() + next.clicks()))
            .uid("counts");

    DataStream<Activity> leader =
        counts
            .keyBy(count -> 0)
            .reduce((best, next) -> next.beats(best) ? next : best)
            .uid("leader");

    job.output(leader);
  }

  public record Activity(String user, long clicks) {
    boolean beats(Activity other) {
      return clicks > other.clicks || (clicks == other.clicks && user.compareTo(other.user) < 0);
    }
  }
}
