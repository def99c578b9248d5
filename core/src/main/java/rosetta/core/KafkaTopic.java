package rosetta.core;

import java.io.Serializable;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** {@code kafka://BROKER/TOPIC}. */
public record KafkaTopic(Address broker, String name) implements Serializable {
  public static final Duration PATIENCE = Duration.ofSeconds(10);

  private static final Pattern URL = Pattern.compile("kafka://([^/]+)/([-._a-zA-Z0-9]{1,249})");

  public static KafkaTopic parse(String text) {
    Matcher url = URL.matcher(text);
    if (!url.matches()) {
      throw new UsageException(
          Text.quote(text) + " needs a broker and a topic, as in kafka://localhost:9092/readings.");
    }
    return new KafkaTopic(Address.parse(url.group(1)), url.group(2));
  }

  /** What every client of this broker starts from. */
  public Map<String, Object> settings() {
    return new HashMap<>(
        Map.of("bootstrap.servers", broker.toString(), "enable.metrics.push", "false"));
  }

  public void checkExists() {
    ask(admin -> admin.describeTopics(List.of(name)).allTopicNames());
  }

  public <T> T ask(Function<Admin, KafkaFuture<T>> question) {
    // A Kafka client would try a closed port again and again.
    broker.checkReachable();
    Map<String, Object> settings = settings();
    settings.put("request.timeout.ms", (int) PATIENCE.toMillis());
    settings.put("default.api.timeout.ms", (int) PATIENCE.toMillis());
    try (Admin admin = Admin.create(settings)) {
      return question.apply(admin).get();
    } catch (ExecutionException e) {
      throw explained(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw explained(e);
    }
  }

  public UsageException explained(Throwable failure) {
    if (failure instanceof UnknownTopicOrPartitionException
        || failure.getCause() instanceof UnknownTopicOrPartitionException) {
      return new UsageException("The broker " + broker + " has no topic " + name + ".", failure);
    }
    return new UsageException(
        failure instanceof TimeoutException
            ? broker + " does not answer as a Kafka broker without TLS or a login does."
            : this + ": " + failure.getMessage(),
        failure);
  }

  @Override
  public String toString() {
    return "kafka://" + broker + "/" + name;
  }
}
