package legacy.streams

import java.time.Duration

import org.apache.flink.api.common.eventtime.{SerializableTimestampAssigner, WatermarkStrategy}
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time

/** From Flink 1.12 on, `timeWindow` is in event time unless the job says otherwise. */
object EventTimeByDefault {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    val watermarks = WatermarkStrategy
      .forBoundedOutOfOrderness[(String, Long, Int)](Duration.ofSeconds(20))
      .withTimestampAssigner(new SerializableTimestampAssigner[(String, Long, Int)] {
        override def extractTimestamp(row: (String, Long, Int), previous: Long): Long = row._2
      })

    env.fromElements(("a", 1000L, 1), ("a", 12000L, 1), ("a", 2000L, 1), ("b", 3000L, 1))
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy(0)
      .timeWindow(Time.seconds(10))
      .sum(2)
      .print()

    env.execute()
  }
}
