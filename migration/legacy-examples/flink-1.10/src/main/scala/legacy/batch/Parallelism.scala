package legacy.batch

import java.nio.file.Files

import org.apache.flink.api.common.operators.Order
import org.apache.flink.api.scala._

/** A map, filter, sort or sink takes the parallelism of its input, not the job's. */
object Parallelism {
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
    top union partitions print ()
  }
}
