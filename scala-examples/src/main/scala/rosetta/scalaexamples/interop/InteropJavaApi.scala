package rosetta.scalaexamples.interop

import org.apache.flink.api.common.typeinfo.Types
import org.apache.flink.api.java.tuple.Tuple2
import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flinkx.api.semiauto._
import rosetta.core.{Job, JobContext}
import rosetta.scalaexamples.sensors.SensorReading

/**
 * Flink's plain Java API from both languages, with none of flink-scala-api's
 * streams.
 *
 * Flink's type extraction understands a record but not a case class: after a
 * bare lambda, a case class silently becomes a Kryo type. A lambda that
 * returns a tuple, Flink's or Scala's, throws, since the type arguments are
 * erased. `returns` mends both; the Scala twin derives the type information
 * that it passes.
 */
final class InteropJavaApi extends Job {
  import InteropJavaApi.Temperature
  override def build(job: JobContext): Unit = {
    val readings: DataStream[SensorReading] =
      job.input("readings", deriveTypeInformation[SensorReading])

    val temperatures: DataStream[Temperature] = readings
      .map(reading => Temperature(reading.id, reading.temperature))
      .returns(deriveTypeInformation[Temperature])

    val counts: DataStream[Tuple2[String, java.lang.Long]] = readings
      .map(reading => Tuple2.of(reading.id, Long.box(1)))
      .returns(Types.TUPLE[Tuple2[String, java.lang.Long]](Types.STRING, Types.LONG))
      .keyBy((count: Tuple2[String, java.lang.Long]) => count.f0, Types.STRING)
      .sum(1)
      .uid("counts")

    job.output("temperatures", temperatures)
    job.output("counts", counts)
  }
}

object InteropJavaApi {
  final case class Temperature(id: String, degrees: Double)
}
