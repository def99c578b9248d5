package legacy.batch

import org.apache.flink.api.common.functions.Partitioner
import org.apache.flink.api.common.operators.Order
import org.apache.flink.api.scala._
import org.apache.flink.api.scala.utils._

import scala.util.Try

/** Sorting, and functions that see a whole partition. */
object Partitions {
  class Modulo extends Partitioner[Int] {
    override def partition(key: Int, partitions: Int): Int = key % partitions
  }

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(3)
    val rows = env.fromCollection((1 to 1000).map(n => (n % 7, n)))

    println(rows.first(20).collect().map(_._2).mkString("first ", " ", ""))
    val sorted = rows.sortPartition(0, Order.DESCENDING).setParallelism(1).sortPartition(1, Order.ASCENDING)
    println(sorted.first(20).collect().mkString("sorted ", " ", ""))
    println(rows.partitionByRange(1).sortPartition(1, Order.ASCENDING).collect().map(_._2) == (1 to 1000))

    rows.partitionCustom(new Modulo, 0).mapPartition(part => Iterator(part.map(_._1).toList.distinct.sorted.toString)).print()
    println(rows.partitionByHash(0).mapPartition(part => part.map(_._1).toSet).count())
    println(rows.rebalance().mapPartition(_ => Iterator(1)).count())
    println(rows.zipWithIndex.map(_._1).collect().sorted == (0L until 1000L))

    val failing = rows.mapPartition(part => part.map(row => 1 / (row._2 - 500)))
    println(s"failed: ${Try(failing.count()).isFailure}")
  }
}
