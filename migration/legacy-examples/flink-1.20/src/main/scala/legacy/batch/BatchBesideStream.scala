package legacy.batch

import org.apache.flink.api.scala.{DataSet, ExecutionEnvironment}
import org.apache.flink.streaming.api.scala._

/** The same sum as a DataSet, which gives final values, and as a stream, which gives every step. */
object BatchBesideStream {
  val rows = List(("a", 1), ("b", 2), ("a", 3))

  def totals(env: ExecutionEnvironment): DataSet[(String, Int)] = env.fromCollection(rows).groupBy(0).sum(1)

  def main(args: Array[String]): Unit = {
    totals(ExecutionEnvironment.createCollectionsEnvironment).map(row => s"batch $row").print()

    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.fromCollection(rows).keyBy(0).sum(1).map(row => s"stream $row").print()
    env.execute()
  }
}
