package rosetta.scalaexamples.batch

import scala.collection.mutable

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flink.api.common.functions.FilterFunction
import org.apache.flink.streaming.api.functions.KeyedProcessFunction
import org.apache.flink.util.Collector
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The DataSet API's `first(n)`: overall, after `groupBy`, and after
 * `sortGroup` by name, descending.
 *
 * Batch mode hands an operator one key's rows after another, sorted on disk,
 * so plain fields do for state. That sort does not keep the input's order
 * unless the timestamps spell it out. A sorted group needs only a heap of n
 * rows. Avoid `sortPartition` on a keyed stream: on Flink 2.3.0 its order is
 * wrong once it spills.
 */
final class BatchFirstN extends Job {
  import BatchFirstN._
  override def build(job: JobContext): Unit = {
    job.env.setRuntimeMode(RuntimeExecutionMode.BATCH)
    val terms: DataStream[Term] = job.input[Term]("terms")
    val n = job.count("first")

    val overall: DataStream[Term] = terms.filter(new FirstOfEachGroup(n, _ => 0L)).setParallelism(1)

    val perGroup: DataStream[Term] = terms
      .assignTimestampsAndWatermarks(RowNumbers.asTimestamps[Term])
      .keyBy(_.group)
      .filter(new FirstOfEachGroup(n, _.group))
      .uid("per-group")

    val perSortedGroup: DataStream[Term] =
      terms.keyBy(_.group).process(new HighestNames(n)).uid("per-sorted-group")

    job.output("overall", overall)
    job.output("per-group", perGroup)
    job.output("per-sorted-group", perSortedGroup)
  }
}

object BatchFirstN {
  final case class Term(group: Long, name: String)

  private final class FirstOfEachGroup(n: Int, groupOf: Term => Long) extends FilterFunction[Term] {

    private var group = 0L
    private var seen = 0L

    override def filter(term: Term): Boolean = {
      val next = groupOf(term)
      seen = if (next == group) seen + 1 else 1
      group = next
      seen <= n
    }
  }

  private type PerGroup = KeyedProcessFunction[Long, Term, Term]
  private final class HighestNames(n: Int) extends PerGroup {

    @transient private lazy val highest = mutable.PriorityQueue.empty(Ordering.String.reverse)

    override def processElement(
        term: Term,
        context: PerGroup#Context,
        out: Collector[Term]
    ): Unit = {
      // Fires after the key's last row.
      if (highest.isEmpty) context.timerService.registerEventTimeTimer(Long.MaxValue)
      highest += term.name
      if (highest.size > n) highest.dequeue()
    }

    override def onTimer(time: Long, context: PerGroup#OnTimerContext, out: Collector[Term]): Unit =
      highest
        .dequeueAll[String]
        .reverse
        .foreach(name => out.collect(Term(context.getCurrentKey, name)))
  }
}
