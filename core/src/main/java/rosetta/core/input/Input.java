package rosetta.core.input;

import java.time.Duration;
import java.util.Optional;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Either;
import org.apache.flink.util.OutputTag;
import rosetta.core.catalogue.JobSpec;
import rosetta.core.catalogue.JobSpec.Clock;
import rosetta.core.catalogue.JobSpec.Timing;
import rosetta.core.rows.RowType;

/**
 * One input of a run.
 *
 * @param outOfOrderness the bound that the user gave
 */
public record Input(
    JobSpec.Input spec,
    Place place,
    ReadOptions options,
    Timing timing,
    Optional<Duration> outOfOrderness) {

  private static final Duration LIVE_OUT_OF_ORDERNESS = Duration.ofSeconds(5);

  /** The rows for the job, and those set aside, where the run can have any. */
  public record Streams<T>(
      DataStream<T> rows, Optional<DataStream<T>> late, Optional<DataStream<BadRow>> rejected) {}

  public <T> Streams<T> open(StreamExecutionEnvironment env, TypeInformation<T> type) {
    RowType<T> row = RowType.of(type).checkedAgainst(spec.columns());
    Schema schema = Schema.of(row, spec.columns(), options);
    boolean setsLateRowsAside =
        timing.clock() == Clock.EVENT && bound().isPresent() && !timing.jobHandlesLateRows();
    OutputTag<T> late = setsLateRowsAside ? new OutputTag<>("rosetta-late", type) : null;

    SingleOutputStreamOperator<T> admitted =
        env.fromSource(
                source(row, schema),
                watermarks(row, schema),
                spec.name(),
                Types.EITHER(Admission.REJECTED.getTypeInfo(), type))
            .uid("input-" + spec.name())
            .setParallelism(1)
            .transform("admit " + spec.name(), type, new Admission<>(timing, late))
            .uid("admit-" + spec.name())
            .setParallelism(1);
    return new Streams<>(
        timing.sorted() ? inTimeOrder(admitted) : admitted,
        Optional.ofNullable(late).map(admitted::getSideOutput),
        options.skipBadRows()
            ? Optional.of(admitted.getSideOutput(Admission.REJECTED))
            : Optional.empty());
  }

  private <T> DataStream<T> inTimeOrder(DataStream<T> rows) {
    TypeInformation<T> type = rows.getType();
    return rows.transform(
            "sort " + spec.name(), type, new TimeOrder<>(type, timing.holdWatermark()))
        .uid("admit-in-order-" + spec.name())
        .setParallelism(1);
  }

  private <T> Source<Either<BadRow, T>, ?, ?> source(RowType<T> row, Schema schema) {
    boolean makesWatermarks = place instanceof KafkaPlace && timing.clock() == Clock.EVENT;
    return new TextSource<>(place, row, schema, makesWatermarks ? bound().orElseThrow() : null);
  }

  private <T> WatermarkStrategy<Either<BadRow, T>> watermarks(RowType<T> row, Schema schema) {
    if (timing.clock() != Clock.EVENT) {
      return WatermarkStrategy.noWatermarks();
    }
    Duration bound = bound().orElseGet(() -> LagScan.largestLag((TextPlace) place, schema));
    DataWatermarks<T> watermarks =
        new DataWatermarks<>(row, schema.names().indexOf(Schema.TIME_COLUMN), bound);
    return place instanceof KafkaPlace
        ? WatermarkStrategy.<Either<BadRow, T>>noWatermarks().withTimestampAssigner(watermarks)
        : watermarks;
  }

  /** None for a file, whose own largest lag is the bound that makes no row late. */
  private Optional<Duration> bound() {
    return outOfOrderness
        .or(timing::outOfOrderness)
        .or(() -> place.isLive() ? Optional.of(LIVE_OUT_OF_ORDERNESS) : Optional.empty());
  }
}
