package legacy.streams

import java.util.concurrent.atomic.AtomicInteger

import org.apache.flink.api.common.restartstrategy.RestartStrategies
import org.apache.flink.api.common.time.Time
import org.apache.flink.runtime.state.memory.MemoryStateBackend
import org.apache.flink.streaming.api.scala._

import scala.util.Try

/** Counts how often a job that always fails is started. */
object Restarts {
  val attempts = new AtomicInteger

  def fail(row: Int): Int = throw new IllegalStateException(s"attempt ${attempts.incrementAndGet()}")

  def count(name: String, env: StreamExecutionEnvironment): Unit = {
    attempts.set(0)
    env.fromElements(1).map(row => fail(row)).print()
    println(s"$name: ${Try(env.execute()).isFailure} after ${attempts.get} attempts")
  }

  def main(args: Array[String]): Unit = {
    val limited = StreamExecutionEnvironment.createLocalEnvironment(1)
    limited.setRestartStrategy(RestartStrategies.fixedDelayRestart(2, Time.milliseconds(10)))
    count("fixed delay", limited)

    val never = StreamExecutionEnvironment.createLocalEnvironment(1)
    never.enableCheckpointing(60000)
    never.setStateBackend(new MemoryStateBackend())
    never.setRestartStrategy(RestartStrategies.noRestart())
    count("no restart", never)
  }
}
