package legacy.time

import org.apache.flink.streaming.api.functions.ProcessFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.util.Collector

/** A plain ProcessFunction may set timers when its stream is keyed. */
object PlainTimers {
  class Remind extends ProcessFunction[(String, Long), String] {
    override def processElement(row: (String, Long), context: ProcessFunction[(String, Long), String]#Context, out: Collector[String]): Unit =
      context.timerService().registerEventTimeTimer(row._2 + 500)

    override def onTimer(time: Long, context: ProcessFunction[(String, Long), String]#OnTimerContext, out: Collector[String]): Unit =
      out.collect(s"reminder at $time")
  }

  def main(args: Array[String]): Unit = {
    val env = Environments.inEventTime()

    env.fromElements(("a", 1000L), ("b", 2000L))
      .assignAscendingTimestamps(_._2)
      .keyBy(_._1)
      .process(new Remind)
      .print()

    env.execute()
  }
}
