package library

import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.Future

object Library {
  val answer = readLine()
  val sorted = (List(2, 1) sorted)

  Future(1).onSuccess {
    case 1 => println("one")
  }
  Future(1) onFailure { case failure => println(failure) }
}
