package rosetta.migration.savepoint.format;

import java.util.Optional;

/** What becomes of a state, as far as the savepoint alone decides it. */
public record Verdict(Outcome outcome, String remark) {
  public static final String KAFKA_OFFSETS = "topic-partition-offset-states";

  private static final String KAFKA_TRANSACTION_IDS = "next-transactional-id-hint";
  private static final String GENERATED_SEQUENCE = "stateful-sequence-source-state";

  /** The three answers. */
  public enum Outcome {
    CARRIED,
    NOT_NEEDED,
    REFUSED
  }

  public static Verdict of(SavedOperator operator, SavedState state) {
    if (operator.obstacle().isPresent()) {
      return new Verdict(Outcome.REFUSED, operator.obstacle().get());
    }
    if (state.isEmpty()) {
      return new Verdict(Outcome.NOT_NEEDED, "it is empty");
    }
    Optional<Boolean> withoutTransactions =
        operator.states().stream()
            .filter(other -> other.name().startsWith(KAFKA_TRANSACTION_IDS))
            .map(SavedState::isEmpty)
            .reduce(Boolean::logicalAnd);
    if (withoutTransactions.isPresent()) {
      return withoutTransactions.get()
          ? new Verdict(Outcome.NOT_NEEDED, "this Kafka producer uses no transactions")
          : new Verdict(
              Outcome.REFUSED,
              "KafkaSink cannot commit FlinkKafkaProducer's transactions. `flink stop` commits"
                  + " them as it takes the savepoint, and then this operator can be dropped");
    }
    if (state.name().equals(GENERATED_SEQUENCE)) {
      return new Verdict(Outcome.REFUSED, "fromSequence cannot take over from generateSequence");
    }
    if (state.value().all().anyMatch(sketch -> sketch.is("NFAStateSerializer"))) {
      return new Verdict(Outcome.REFUSED, "these are the partial matches of a CEP pattern");
    }
    if (state.name().equals(KAFKA_OFFSETS)) {
      return new Verdict(Outcome.CARRIED, "as the offsets of KafkaSource");
    }
    return new Verdict(
        Outcome.CARRIED, state.kind() == StateKind.FOLDING ? "as aggregating state" : "");
  }
}
