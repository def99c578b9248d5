package rosetta.scalaexamples.batch

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flink.api.common.eventtime.WatermarkStrategy
import org.apache.flink.api.common.functions.OpenContext
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction
import org.apache.flink.util.Collector
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The DataSet API's `join` and its three outer joins, as one sort-merge join.
 *
 * Batch mode sorts both inputs on disk by key and timestamp, so an earlier
 * timestamp puts a key's right rows before its left ones. The shorter way,
 * `coGroup` in a window that ends with the input, holds all of a key's rows on
 * the heap, as does any keyed state in batch mode.
 */
final class BatchJoin extends Job {
  import BatchJoin._
  override def build(job: JobContext): Unit = {
    job.env.setRuntimeMode(RuntimeExecutionMode.BATCH)
    val left: DataStream[City] = job.input[City]("left").assignTimestampsAndWatermarks(at(2))
    val right: DataStream[City] = job.input[City]("right").assignTimestampsAndWatermarks(at(1))

    val full: DataStream[Joined] =
      left.connect(right).keyBy(_.id, _.id).process(new FullJoin).uid("full-join")

    job.output("inner", full.filter(row => row.left.isDefined && row.right.isDefined))
    job.output("left", full.filter(_.left.isDefined))
    job.output("right", full.filter(_.right.isDefined))
    job.output("full", full)
  }
}

object BatchJoin {
  final case class Joined(id: Long, left: Option[String], right: Option[String])

  private def at(timestamp: Long): WatermarkStrategy[City] =
    WatermarkStrategy.noWatermarks[City]().withTimestampAssigner((_: City, _: Long) => timestamp)

  private type Join = KeyedCoProcessFunction[Long, City, City, Joined]
  // Plain fields are enough: batch mode works on one key at a time.
  private final class FullJoin extends Join {
    @transient private var rights: SpillingList = _
    private var matched = false

    override def open(context: OpenContext): Unit = rights = new SpillingList

    override def processElement2(
        right: City,
        context: Join#Context,
        out: Collector[Joined]
    ): Unit = {
      // Fires after the key's last row.
      if (rights.isEmpty) context.timerService.registerEventTimeTimer(Long.MaxValue)
      rights.add(right.name)
    }

    override def processElement1(
        left: City,
        context: Join#Context,
        out: Collector[Joined]
    ): Unit = {
      matched = !rights.isEmpty
      if (matched)
        rights.foreach(right => out.collect(Joined(left.id, Some(left.name), Some(right))))
      else out.collect(Joined(left.id, Some(left.name), None))
    }

    override def onTimer(time: Long, context: Join#OnTimerContext, out: Collector[Joined]): Unit = {
      if (!matched)
        rights.foreach(right => out.collect(Joined(context.getCurrentKey, None, Some(right))))
      rights.clear()
      matched = false
    }

    override def close(): Unit = Option(rights).foreach(_.clear())
  }
}
