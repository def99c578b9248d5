package library

import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.Future
import scala.io.StdIn
import scala.language.postfixOps

object Library {
  val answer = StdIn.readLine()
  val sorted = (List(2, 1) sorted)

  Future(1).foreach {
    case 1 => println("one")
    case _ =>
  }
  Future(1).failed.foreach { case failure => println(failure) }
}
