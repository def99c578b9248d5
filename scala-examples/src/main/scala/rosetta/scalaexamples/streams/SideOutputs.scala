package rosetta.scalaexamples.streams

import org.apache.flink.streaming.api.functions.ProcessFunction
import org.apache.flink.util.Collector
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{DataStream, OutputTag}
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Sends odd numbers and multiples of five to side outputs, each with a type of
 * its own. A row can go to several outputs, as 5 does, or to none.
 *
 * Flink tells tags apart by their id alone. Two tags with one id and one type
 * are one output, and with different types they are refused when the job is
 * built.
 */
final class SideOutputs extends Job {
  import SideOutputs._
  override def build(job: JobContext): Unit = {
    val numbers: DataStream[Int] = job.input[Int]("numbers")

    val all: DataStream[Int] = numbers.process(new Classify)

    job.output("all", all)
    job.output("odd", all.getSideOutput(Odd))
    job.output("fives", all.getSideOutput(Fives))
  }
}

object SideOutputs {
  final case class Multiple(number: Int, times: Int)

  val Odd: OutputTag[String] = OutputTag[String]("odd")
  val Fives: OutputTag[Multiple] = OutputTag[Multiple]("fives")

  final class Classify extends ProcessFunction[Int, Int] {
    override def processElement(
        number: Int,
        context: ProcessFunction[Int, Int]#Context,
        out: Collector[Int]
    ): Unit = {
      out.collect(number)
      if (number % 2 != 0) context.output(Odd, s"$number is odd")
      if (number % 5 == 0) context.output(Fives, Multiple(number, number / 5))
    }
  }
}
