package rosetta.core.input;

import rosetta.core.KafkaTopic;

/** A topic, read from its oldest messages on. */
public record KafkaPlace(KafkaTopic topic) implements Place {
  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public boolean isReplayable() {
    return true;
  }
}
