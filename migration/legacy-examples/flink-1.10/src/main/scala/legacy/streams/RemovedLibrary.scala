package legacy.streams

import scala.collection.JavaConversions._
import scala.collection.{breakOut, mutable}
import scala.concurrent.{ExecutionContext, Future}

/** Parts of Scala's library that 2.13 removed. */
object RemovedLibrary {
  def main(args: Array[String]): Unit = {
    val lengths: Map[String, Int] = List("a", "bb", "a").map(word => word -> word.length)(breakOut)
    val queue = mutable.MutableList(3, 1)
    queue += 2
    println(s"${lengths.toList.sorted} ${queue.to[Vector]}")

    val stock = new java.util.TreeMap[String, Int]
    stock("tea") = 2
    for ((item, count) <- stock) println(s"$item: $count")

    implicit val sameThread: ExecutionContext = new ExecutionContext {
      override def execute(task: Runnable): Unit = task.run()
      override def reportFailure(cause: Throwable): Unit = println("a callback failed")
    }
    for (number <- 1 to 2) Future(number).onSuccess { case 2 => println("two") }
    Future(1 / "".length).onFailure { case _: ArithmeticException => println("no quotient") }
  }
}
