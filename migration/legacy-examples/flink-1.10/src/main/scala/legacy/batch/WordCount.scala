package legacy.batch

import org.apache.flink.api.scala._

/** Prints each word once, with its final count. */
object WordCount {
  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.getExecutionEnvironment

    val counts = env.readTextFile("data/notes")
      .flatMap(_.split(" "))
      .filter(_.nonEmpty)
      .map((_, 1))
      .groupBy(0)
      .sum(1)

    counts.print()
  }
}
