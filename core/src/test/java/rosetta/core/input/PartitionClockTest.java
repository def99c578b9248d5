package rosetta.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PartitionClockTest {
  private static final long AN_HOUR_LATER = Duration.ofHours(1).toNanos();

  private final PartitionClock clock = new PartitionClock(Duration.ofMillis(9));

  @BeforeEach
  void partitionZeroRunsAhead() {
    clock.busy(Set.of(0, 1), 0);
    clock.row(0, 1000);
    clock.row(1, 100);
  }

  @Test
  void aPartitionWithABacklogHoldsTheWatermarkHoweverLongItWaits() {
    clock.behind(Set.of(1), AN_HOUR_LATER);

    assertThat(clock.watermark()).isEqualTo(90);
  }

  @Test
  void aPartitionWithNothingMoreLetsGo() {
    clock.behind(Set.of(0), AN_HOUR_LATER);
    clock.row(0, 2000);

    assertThat(clock.watermark()).isEqualTo(1990);
  }

  @Test
  void afterAPauseTheFirstPartitionWaitsForTheOthers() {
    clock.behind(Set.of(), AN_HOUR_LATER);
    clock.busy(Set.of(0), AN_HOUR_LATER);
    clock.row(0, 5000);
    assertThat(clock.watermark()).isEqualTo(990);

    clock.row(1, 3000);
    assertThat(clock.watermark()).isEqualTo(2990);
  }
}
