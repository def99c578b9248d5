package legacy.time

import java.util.concurrent.Semaphore

import org.apache.flink.streaming.api.functions.source.SourceFunction
import org.apache.flink.streaming.api.functions.timestamps.{AscendingTimestampExtractor, BoundedOutOfOrdernessTimestampExtractor}
import org.apache.flink.streaming.api.functions.{AssignerWithPeriodicWatermarks, KeyedProcessFunction}
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.watermark.Watermark
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.util.Collector

/** Prints, to the millisecond, the watermark that each kind of assigner makes of the same rows. */
object PeriodicWatermarks {
  val seen = new Semaphore(0)

  /** Emits its rows between two watermarks, and ends once the second has been seen. */
  class Burst extends SourceFunction[Long] {
    override def run(context: SourceFunction.SourceContext[Long]): Unit = {
      context.getCheckpointLock.synchronized {
        List(10000L, 15000L, 20000L).foreach(context.collect)
      }
      seen.acquire()
    }

    override def cancel(): Unit = seen.release()
  }

  class Lagging extends AssignerWithPeriodicWatermarks[Long] {
    private var highest = 0L

    override def extractTimestamp(row: Long, previous: Long): Long = {
      highest = highest.max(row)
      row
    }

    override def getCurrentWatermark: Watermark = if (highest == 0) null else new Watermark(highest - 7)
  }

  class FirstWatermark extends KeyedProcessFunction[Int, Long, Long] {
    override def processElement(row: Long, context: KeyedProcessFunction[Int, Long, Long]#Context, out: Collector[Long]): Unit =
      context.timerService().registerEventTimeTimer(1)

    override def onTimer(time: Long, context: KeyedProcessFunction[Int, Long, Long]#OnTimerContext, out: Collector[Long]): Unit = {
      out.collect(context.timerService().currentWatermark())
      seen.release()
    }
  }

  def show(name: String)(assign: DataStream[Long] => DataStream[Long]): Unit = {
    val env = Environments.inEventTime()
    assign(env.addSource(new Burst)).keyBy(_ => 0).process(new FirstWatermark).print(name)
    env.execute(name)
  }

  def main(args: Array[String]): Unit = {
    show("bounded") { rows: DataStream[Long] =>
      rows.assignTimestampsAndWatermarks(new BoundedOutOfOrdernessTimestampExtractor[Long](Time.seconds(3)) {
        override def extractTimestamp(row: Long): Long = row
      })
    }
    show("no lag") { rows: DataStream[Long] =>
      rows.assignTimestampsAndWatermarks(new BoundedOutOfOrdernessTimestampExtractor[Long](Time.seconds(0)) {
        override def extractTimestamp(row: Long): Long = row
      })
    }
    show("ascending") { rows: DataStream[Long] =>
      rows.assignTimestampsAndWatermarks(new AscendingTimestampExtractor[Long] {
        override def extractAscendingTimestamp(row: Long): Long = row
      })
    }
    show("shorthand")(_.assignAscendingTimestamps(row => row))
    show("custom")(_.assignTimestampsAndWatermarks(new Lagging))
  }
}
