package legacy.cep

import org.apache.flink.cep.scala.CEP
import org.apache.flink.cep.scala.pattern.Pattern
import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time

case class Login(user: String, succeeded: Boolean, second: Long)

/** Finds two failed logins in a row within five seconds. */
object CepPattern {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)

    val logins = env
      .fromElements(Login("ann", false, 1), Login("bob", false, 2), Login("ann", false, 3), Login("bob", false, 9))
      .assignAscendingTimestamps(_.second * 1000)

    val twoFailures = Pattern
      .begin[Login]("first").where(!_.succeeded)
      .next("second").where(!_.succeeded)
      .within(Time.seconds(5))

    val alerts = CEP.pattern(logins.keyBy(_.user), twoFailures).select { events: collection.Map[String, Iterable[Login]] =>
      (events("first").head.user, events("first").head.second, events("second").head.second)
    }

    alerts.print()
    env.execute("cep-pattern")
  }
}
