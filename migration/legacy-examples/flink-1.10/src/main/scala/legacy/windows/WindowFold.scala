package legacy.windows

import org.apache.flink.streaming.api.scala._

/** Folds each class's scores, two at a time, into a result of another type. */
object WindowFold {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val scores = env.fromElements(
      ("class1", 100), ("class1", 78), ("class1", 99),
      ("class2", 81), ("class2", 59), ("class2", 97)
    )
    val totals = scores
      .keyBy(0)
      .countWindow(2)
      .fold(("", 0L)) { (total, score) => (score._1, total._2 + score._2) }

    totals.print()
    env.execute("window-fold")
  }
}
