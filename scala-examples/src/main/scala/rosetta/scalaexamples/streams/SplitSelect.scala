package rosetta.scalaexamples.streams

import org.apache.flink.streaming.api.functions.ProcessFunction
import org.apache.flink.util.Collector
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, OutputTag}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Splits numbers into even and odd, and selects them singly and together.
 *
 * Flink no longer has `split` and `select`. Each name becomes an output tag,
 * `split` a process function, `select("even")` a side output and
 * `select("even", "odd")` a union of two. That union would repeat a row that
 * was sent to both tags.
 */
final class SplitSelect extends Job {
  import SplitSelect._
  override def build(job: JobContext): Unit = {
    val numbers: DataStream[Int] = job.input[Int]("numbers")

    val split: DataStream[Int] = numbers.process(new ByParity)

    val even: DataStream[Int] = split.getSideOutput(Even)
    val odd: DataStream[Int] = split.getSideOutput(Odd)
    val both: DataStream[Int] = even.union(odd)

    job.output("even", even)
    job.output("odd", odd)
    job.output("both", both)
  }
}

object SplitSelect {
  val Even: OutputTag[Int] = OutputTag[Int]("even")
  val Odd: OutputTag[Int] = OutputTag[Int]("odd")

  final class ByParity extends ProcessFunction[Int, Int] {
    override def processElement(
        number: Int,
        context: ProcessFunction[Int, Int]#Context,
        out: Collector[Int]
    ): Unit =
      context.output(if (number % 2 == 0) Even else Odd, number)
  }
}
