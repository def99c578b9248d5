package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.windows.GlobalWindow
import org.apache.flink.util.Collector
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.function.ProcessWindowFunction
import org.apache.flinkx.api.{DataStream, KeyedStream}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Who is in each tumbling and each sliding count window of a class's scores.
 *
 * Count windows know no time. A tumbling one that never fills is never emitted,
 * not even when the input ends. A sliding one fires after every `slide` rows,
 * full or not.
 */
final class WindowCount extends Job {
  import WindowCount._
  override def build(job: JobContext): Unit = {
    val byClass: KeyedStream[Score, String] = job.input[Score]("scores").keyBy(_.className)
    val size = job.count("size")

    val tumbling: DataStream[Members] =
      byClass.countWindow(size).process(new ListMembers).uid("tumbling")

    val sliding: DataStream[Members] =
      byClass.countWindow(size, job.count("slide")).process(new ListMembers).uid("sliding")

    job.output("tumbling", tumbling)
    job.output("sliding", sliding)
  }
}

object WindowCount {
  final case class Members(className: String, students: String)

  final class ListMembers extends ProcessWindowFunction[Score, Members, String, GlobalWindow] {
    override def process(
        className: String,
        context: Context,
        scores: Iterable[Score],
        out: Collector[Members]
    ): Unit =
      out.collect(Members(className, scores.map(_.student).mkString(" + ")))
  }
}
