package legacy.streams

import org.apache.flink.api.common.functions.{Partitioner, RichMapFunction}
import org.apache.flink.configuration.Configuration
import org.apache.flink.streaming.api.scala._

/** Partitions by a field's position, and shows where each row went. */
object CustomPartitions {
  class Modulo extends Partitioner[Int] {
    override def partition(key: Int, partitions: Int): Int = key % partitions
  }

  class Where extends RichMapFunction[(String, Int), String] {
    private var place: String = _

    override def open(parameters: Configuration): Unit =
      place = s"${getRuntimeContext.getIndexOfThisSubtask} of ${getRuntimeContext.getNumberOfParallelSubtasks}"

    override def map(row: (String, Int)): String = s"${row._1} went to $place"
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(3)

    env.fromElements(("a", 4), ("b", 5), ("c", 6), ("d", 7))
      .partitionCustom(new Modulo, 1)
      .map(new Where)
      .print()

    env.execute()
  }
}
