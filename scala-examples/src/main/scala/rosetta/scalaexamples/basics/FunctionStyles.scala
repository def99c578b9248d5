package rosetta.scalaexamples.basics

import org.apache.flink.api.common.functions.{MapFunction, OpenContext, RichMapFunction}
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import org.slf4j.LoggerFactory
import rosetta.scalaexamples.{Job, JobContext}

/**
 * One function in four styles, with equal results.
 *
 * Flink serializes a function and gives each subtask its own copy, so all that
 * it captures must be serializable. A rich function builds the rest in `open`,
 * which takes an `OpenContext` in Flink 2. `open` and `close` run once for
 * each subtask. `close` also runs after a failure, so it does not mean that
 * the input is complete.
 */
final class FunctionStyles extends Job {
  import FunctionStyles._
  override def build(job: JobContext): Unit = {
    val clicks: DataStream[Click] = job.input[Click]("clicks")

    val named: DataStream[String] = clicks.map(new Describe)

    val anonymous: DataStream[String] = clicks.map(new MapFunction[Click, String] {
      override def map(click: Click): String = describe(click)
    })

    val lambda: DataStream[String] = clicks.map(click => describe(click))

    val rich: DataStream[String] = clicks.map(new RichDescribe)

    job.output("named", named)
    job.output("anonymous", anonymous)
    job.output("lambda", lambda)
    job.output("rich", rich)
  }
}

object FunctionStyles {
  def describe(click: Click): String = s"${click.user} opened ${click.url}"

  final class Describe extends MapFunction[Click, String] {
    override def map(click: Click): String = describe(click)
  }

  private val Log = LoggerFactory.getLogger(classOf[RichDescribe])
  class RichDescribe extends RichMapFunction[Click, String] {
    private var subtask = 0
    private var described = 0L

    override def open(context: OpenContext): Unit = {
      subtask = getRuntimeContext.getTaskInfo.getIndexOfThisSubtask
      Log.info("Subtask {} opens", subtask)
    }

    override def map(click: Click): String = {
      described += 1
      describe(click)
    }

    override def close(): Unit = Log.info("Subtask {} closes after {} clicks", subtask, described)
  }
}
