package rosetta.scalaexamples.basics

import scala.reflect.runtime.universe.TypeTag

import org.apache.flink.api.common.typeinfo
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Lets the compiler derive the types that erasure hides from Flink.
 *
 * `org.apache.flinkx.api.auto._` takes the place of Flink 1's
 * `org.apache.flink.api.scala._`. It derives a serializer for case classes,
 * sealed traits, tuples, options and collections. Any other class is a compile
 * error until it has an implicit `TypeInformation`: nothing falls back to
 * Kryo. A generic method asks its caller with context bounds; to derive a
 * tuple or a case class of `T`, it needs a `TypeTag` too.
 */
final class TypeInformation extends Job {
  import TypeInformation._
  override def build(job: JobContext): Unit = {
    val clicks: DataStream[Click] = job.input[Click]("clicks")

    // Derived once, where each use would otherwise derive it again.
    implicit val visitInfo: typeinfo.TypeInformation[Visit] = deriveTypeInformation[Visit]
    val visits: DataStream[Visit] = clicks.map(click => Visit(click.user, click.url))

    val pairs: DataStream[(String, Long)] = clicks.map(click => (click.user, click.timestamp))

    val segments: DataStream[String] =
      clicks.flatMap(click => click.url.split('/').iterator.filter(_.nonEmpty))

    // The compiler passes the type information of String along.
    val counted: DataStream[(String, Long)] = withOne(segments)

    job.output("visits", visits)
    job.output("pairs", pairs)
    job.output("segments", segments)
    job.output("counted", counted)
  }
}

object TypeInformation {
  final case class Visit(user: String, url: String)

  def withOne[T: typeinfo.TypeInformation: TypeTag](rows: DataStream[T]): DataStream[(T, Long)] =
    rows.map(row => (row, 1L))
}
