package rosetta.scalaexamples.batch

import org.apache.flink.api.common.RuntimeExecutionMode
import org.apache.flink.api.common.functions.FilterFunction
import org.apache.flink.api.common.operators.Order
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The DataSet API's `first(n)`: overall, after `groupBy`, and after
 * `sortGroup` by name, descending.
 *
 * Batch mode hands an operator one key's rows after another, sorted on disk,
 * so a counter is all it needs. The sort does not keep the input's order
 * unless the timestamps spell it out.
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

    // Only the Java stream has fullWindowPartition. Sorting a case class by a
    // field's name compiles, but fails at run time.
    // The sort takes the parallelism of its input. A change before the filter would shuffle it.
    val sortedGroups = terms
      .keyBy(_.group)
      .javaStream
      .fullWindowPartition()
      .sortPartition((term: Term) => term.name, Order.DESCENDING)
      .uid("sorted-groups")
      .setParallelism(job.env.getParallelism)
    val perSortedGroup: DataStream[Term] =
      new DataStream(sortedGroups)
        .filter(new FirstOfEachGroup(n, _.group))
        .setParallelism(job.env.getParallelism)

    job.output("overall", overall)
    job.output("per-group", perGroup)
    job.output("per-sorted-group", perSortedGroup)
  }
}

object BatchFirstN {
  final case class Term(group: Long, name: String)

  /** Plain fields are enough: a batch task that fails starts again from its first row. */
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
}
