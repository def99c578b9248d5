package legacy.batch

import org.apache.flink.api.scala._

/** Gives a job its environment and its input, so that the job names neither type. */
trait BatchJob {
  val env = ExecutionEnvironment.createLocalEnvironment(2)
  val scores = env.fromElements(("a", 1), ("b", 3))
}
