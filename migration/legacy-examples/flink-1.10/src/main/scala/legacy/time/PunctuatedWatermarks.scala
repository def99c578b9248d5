package legacy.time

import org.apache.flink.streaming.api.functions.AssignerWithPunctuatedWatermarks
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.watermark.Watermark
import org.apache.flink.streaming.api.windowing.time.Time

/** Some rows carry a watermark, which makes others late. */
object PunctuatedWatermarks {
  class OnMarks extends AssignerWithPunctuatedWatermarks[(String, Long, Int)] {
    override def extractTimestamp(row: (String, Long, Int), previous: Long): Long = row._2

    override def checkAndGetNextWatermark(row: (String, Long, Int), timestamp: Long): Watermark =
      if (row._1 == "mark") new Watermark(timestamp) else null
  }

  def main(args: Array[String]): Unit = {
    val env = Environments.inEventTime()
    val late = new OutputTag[(String, Long, Int)]("late")

    val counts = env
      .fromElements(("a", 1000L, 1), ("a", 12000L, 1), ("a", 2000L, 1), ("mark", 9999L, 1), ("a", 3000L, 1), ("mark", 12999L, 1), ("a", 4000L, 1))
      .assignTimestampsAndWatermarks(new OnMarks)
      .keyBy(0)
      .timeWindow(Time.seconds(10))
      .allowedLateness(Time.seconds(3))
      .sideOutputLateData(late)
      .sum(2)

    counts.print("count")
    counts.getSideOutput(late).print("late")
    env.execute()
  }
}
