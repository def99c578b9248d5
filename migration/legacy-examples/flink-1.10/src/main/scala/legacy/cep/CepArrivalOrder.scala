package legacy.cep

import legacy.time.Environments
import org.apache.flink.cep.scala.CEP
import org.apache.flink.cep.scala.pattern.Pattern
import org.apache.flink.streaming.api.scala._

/** With no time characteristic, rows are matched as they arrive and need no timestamps. */
object CepArrivalOrder {
  def main(args: Array[String]): Unit = {
    val env = Environments.byDefault()
    val oddThenEvens = Pattern.begin[Int]("odd").where(_ % 2 == 1).next("even").where(_ % 2 == 0).times(2).consecutive()

    CEP.pattern(env.fromElements(1, 2, 4, 3, 6, 5, 8, 10), oddThenEvens)
      .select((events: collection.Map[String, Iterable[Int]]) => (events("odd") ++ events("even")).mkString(" "))
      .print()

    env.execute()
  }
}
