package rosetta.scalaexamples.interop

import org.apache.flink.api.common.functions.{OpenContext, RichMapFunction}
import org.apache.flink.api.common.state.{ValueState, ValueStateDescriptor}
import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.javaexamples.interop.Tally
import rosetta.scalaexamples.sensors.SensorReading
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Each sensor's count and highest temperature so far. Either twin continues
 * from a savepoint of the other.
 *
 * That takes the same uid, the same name for the state, and the same
 * serializers for the key and the state. So both keep the Java record `Tally`:
 * a case class with the same fields has another serializer, and the restore
 * fails.
 */
final class InteropSavepoint extends Job {
  import InteropSavepoint._
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val tallies: DataStream[Tally] =
      readings.keyBy(_.id).map(new KeepTally)(TallyType).uid("tallies")

    job.output(tallies)
  }
}

object InteropSavepoint {
  private val TallyType = TypeInformation.of(classOf[Tally])
  private final class KeepTally extends RichMapFunction[SensorReading, Tally] {
    @transient private var state: ValueState[Tally] = _

    override def open(context: OpenContext): Unit =
      state = getRuntimeContext.getState(new ValueStateDescriptor("tally", TallyType))

    override def map(next: SensorReading): Tally = {
      val tally = Option(state.value) match {
        case None => new Tally(next.id, 1, next.temperature)
        case Some(soFar) => new Tally(next.id, soFar.count + 1, soFar.highest.max(next.temperature))
      }
      state.update(tally)
      tally
    }
  }
}
