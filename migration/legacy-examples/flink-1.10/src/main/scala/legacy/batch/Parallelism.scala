package legacy.batch

import java.nio.file.Files

import org.apache.flink.api.common.functions.{GroupCombineFunction, GroupReduceFunction}
import org.apache.flink.api.common.operators.Order
import org.apache.flink.api.scala._
import org.apache.flink.util.Collector

import scala.collection.JavaConverters._

/** A map, filter, sort or sink takes the parallelism of its input, not the job's. */
object Parallelism {

  /** Right only if the combiner has run. */
  class CountRows extends GroupReduceFunction[(Int, Int), String] with GroupCombineFunction[(Int, Int), (Int, Int)] {
    override def combine(rows: java.lang.Iterable[(Int, Int)], out: Collector[(Int, Int)]): Unit = {
      val all = rows.asScala.toList
      out.collect((all.head._1, all.size))
    }

    override def reduce(rows: java.lang.Iterable[(Int, Int)], out: Collector[String]): Unit =
      out.collect(s"a group of ${rows.asScala.map(_._2).sum}")
  }

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(3)
    val numbers = env.fromElements(3, 1, 2, 9, 8, 7, 5)

    val file = Files.createTempDirectory("parallelism").resolve("numbers")
    numbers.map(_ * 2).writeAsText(file.toString)
    println(s"sorted: ${numbers.filter(_ > 1).sortPartition(n => n, Order.ASCENDING).map(_ + 1).collect().mkString(" ")}")
    println(s"one file: ${Files.readAllLines(file)}")
    Files.delete(file)
    Files.delete(file.getParent)

    val sums = env.generateSequence(1, 100).map(n => (n % 7, n)).groupBy(0).sum(1).setParallelism(1)
    val top = sums.sortPartition(1, Order.DESCENDING).first(3).reduceGroup(_.mkString("top: ", " ", ""))
    val partitions = numbers.rebalance().setParallelism(2).mapPartition(rows => Iterator(s"a partition with rows: ${rows.nonEmpty}"))
    val sizes = numbers.map(n => (n % 2, n)).groupBy(0).reduceGroup(new CountRows)
    top union partitions union sizes print ()
  }
}
