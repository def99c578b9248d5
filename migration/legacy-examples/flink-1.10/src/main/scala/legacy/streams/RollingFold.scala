package legacy.streams

import scala.collection.mutable.ListBuffer

import org.apache.flink.api.common.functions.FoldFunction
import org.apache.flink.streaming.api.scala._

/** Each key starts from its own copy of the initial value, even where that value is mutable. */
object RollingFold {
  class Append extends FoldFunction[(String, Int), String] {
    override def fold(text: String, row: (String, Int)): String = s"$text-${row._2}"
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    val rows = env.fromElements(("a", 1), ("b", 2), ("a", 3), ("b", 4)).keyBy(0)

    rows.fold(100)((total, row) => total + row._2).print("function")
    rows.fold("start", new Append).print("class")
    rows.fold(ListBuffer.empty[Int])((seen, row) => seen += row._2).map(_.mkString("+")).print("mutable")
    rows.countWindow(2).fold(ListBuffer.empty[Int])((seen, row) => seen += row._2).map(_.mkString("+")).print("window")
    env.execute()
  }
}
