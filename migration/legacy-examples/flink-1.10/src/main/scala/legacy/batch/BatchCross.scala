package legacy.batch

import org.apache.flink.api.scala._

/** Every team with every result. */
object BatchCross {
  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.getExecutionEnvironment

    val teams = env.fromElements("Lions", "Tigers")
    val results = env.fromElements(("W", 3), ("D", 1), ("L", 0))

    teams.cross(results).print()
    teams.crossWithHuge(results) { (team, result) => s"$team get ${result._2}" }.print()
  }
}
