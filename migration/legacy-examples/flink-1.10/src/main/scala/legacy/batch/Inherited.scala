package legacy.batch

import org.apache.flink.api.scala._

object Inherited extends BatchJob {
  def main(args: Array[String]): Unit =
    List(1, 2).foldLeft(scores)((sums, bonus) => sums.map(row => (row._1, row._2 + bonus))).print()
}
