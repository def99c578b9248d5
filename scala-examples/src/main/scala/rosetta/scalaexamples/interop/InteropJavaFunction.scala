package rosetta.scalaexamples.interop

import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flinkx.api.DataStream
import rosetta.javaexamples.interop.ToFahrenheit
import rosetta.javaexamples.sensors.SensorReading
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The readings above 86 degrees Fahrenheit. Both twins use the same Java
 * record and the same Java function.
 *
 * A Scala stream takes Flink's function interfaces as they are. But
 * flink-scala-api derives type information only for Scala types, so for a Java
 * record the job does not compile until Flink's own is in implicit scope.
 */
final class InteropJavaFunction extends Job {
  override def build(job: JobContext): Unit = {
    implicit val readingType: TypeInformation[SensorReading] =
      TypeInformation.of(classOf[SensorReading])
    val readings: DataStream[SensorReading] = job.input[SensorReading]("readings")

    val hot: DataStream[SensorReading] = readings.map(new ToFahrenheit).filter(_.temperature > 86)

    job.output(hot)
  }
}
