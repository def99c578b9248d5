package rosetta.core.input;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A topic's watermark: that of its slowest partition, not counting the idle ones. Flink's {@code
 * withIdleness} goes by the clock alone, so it takes a partition that waits its turn in a backlog
 * for idle. Here a partition is idle only once the broker has had nothing more in it for a while.
 */
final class PartitionClock {
  static final Duration IDLE_AFTER = Duration.ofSeconds(2);

  private static final class Partition {
    long watermark = Long.MIN_VALUE;
    long lastBusyNanos;
    boolean idle;
  }

  private final Map<Integer, Partition> partitions = new HashMap<>();
  private final long lagMillis;
  private long watermark = Long.MIN_VALUE;

  PartitionClock(Duration outOfOrderness) {
    lagMillis = outOfOrderness.toMillis() + 1;
  }

  /** These partitions are new or have messages. */
  void busy(Set<Integer> numbers, long nanos) {
    // After a pause, a burst reaches one partition before the others.
    if (!numbers.isEmpty() && partitions.values().stream().allMatch(known -> known.idle)) {
      partitions.values().forEach(known -> wake(known, nanos));
    }
    for (int number : numbers) {
      wake(partitions.computeIfAbsent(number, unknown -> new Partition()), nanos);
    }
  }

  private static void wake(Partition partition, long nanos) {
    partition.idle = false;
    partition.lastBusyNanos = nanos;
  }

  /** The broker has just said that these partitions, and no others, have unread messages. */
  void behind(Set<Integer> numbers, long nanos) {
    busy(numbers, nanos);
    for (Partition partition : partitions.values()) {
      partition.idle = nanos - partition.lastBusyNanos > IDLE_AFTER.toNanos();
    }
    combine();
  }

  void row(int number, long millis) {
    Partition partition = partitions.get(number);
    if (millis - lagMillis > partition.watermark) {
      boolean wasSlowest = partition.watermark <= watermark;
      partition.watermark = millis - lagMillis;
      if (wasSlowest) {
        combine();
      }
    }
  }

  private void combine() {
    long slowestBusy = Long.MAX_VALUE;
    long fastest = Long.MIN_VALUE;
    for (Partition partition : partitions.values()) {
      fastest = Math.max(fastest, partition.watermark);
      slowestBusy = partition.idle ? slowestBusy : Math.min(slowestBusy, partition.watermark);
    }
    watermark = Math.max(watermark, Math.min(slowestBusy, fastest));
  }

  long watermark() {
    return watermark;
  }
}
