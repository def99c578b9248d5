package rosetta.scalaexamples.basics

import java.util.concurrent.ConcurrentLinkedQueue

import scala.jdk.CollectionConverters._

import org.apache.flink.api.common.functions.OpenContext
import org.apache.flinkx.api.auto._
import rosetta.core.run.Results
import rosetta.scalaexamples.{Job, JobContext, JobSuite}

final class RichFunctionSuite extends JobSuite {
  import RichFunctionSuite._

  test("opens and closes once for each subtask") {
    runWatched(subtasks = 3, fails = false)

    Calls.asScala.toSeq.sorted shouldBe Seq(
      "close 0",
      "close 1",
      "close 2",
      "open 0",
      "open 1",
      "open 2"
    )
  }

  test("closes after a failure") {
    an[IllegalStateException] should be thrownBy runWatched(subtasks = 1, fails = true)

    Calls.asScala.toSeq shouldBe Seq("open 0", "close 0")
  }
}

object RichFunctionSuite {
  private val Calls = new ConcurrentLinkedQueue[String]

  private def runWatched(subtasks: Int, fails: Boolean): Results = {
    Calls.clear()
    val watched = new Job {
      override def build(job: JobContext): Unit =
        job.output(job.input[Click]("clicks").map(new Watched(fails)))
    }
    // flat-map lends its description: clicks in, one column of text out.
    Results.of(Results.parse("flat-map", "--parallelism", subtasks.toString), watched)
  }

  private final class Watched(fails: Boolean) extends FunctionStyles.RichDescribe {
    override def open(context: OpenContext): Unit = {
      super.open(context)
      note("open")
    }

    override def map(click: Click): String = if (fails) sys.error("broken") else super.map(click)

    override def close(): Unit = {
      super.close()
      note("close")
    }

    private def note(call: String): Unit =
      Calls.add(s"$call ${getRuntimeContext.getTaskInfo.getIndexOfThisSubtask}")
  }
}
