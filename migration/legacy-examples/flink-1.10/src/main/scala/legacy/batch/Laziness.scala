package legacy.batch

import org.apache.flink.api.scala._

/** Each `print`, `collect` and `count` runs what it needs and any waiting sink, and nothing else. */
object Laziness {
  def traced(name: String)(number: Int): Int = {
    System.out.println(s"$name computes $number")
    number
  }

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(1)
    val numbers = env.fromElements(1, 2)

    val unused = numbers.map(number => traced("unused")(number))
    val later = numbers.map(number => traced("later")(number))
    numbers.map(number => traced("waiting")(number)).printOnTaskManager("sink")

    println(s"count ${numbers.count()}")
    println(s"empty ${numbers.filter(_ > 2).count()}")
    later.print()
  }
}
