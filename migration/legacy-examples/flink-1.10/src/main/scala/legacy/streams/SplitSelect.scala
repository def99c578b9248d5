package legacy.streams

import org.apache.flink.streaming.api.scala._

/** A row can have several labels or none, and is selected once however many match. */
object SplitSelect {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val labelled = env.fromCollection(1 to 10).split { number =>
      List("even").filter(_ => number % 2 == 0) ++ List("five").filter(_ => number % 5 == 0)
    }

    labelled.select("even").print("even")
    labelled.select("five").print("five")
    labelled.select("even", "five").print("either")
    env.execute("split-select")
  }
}
