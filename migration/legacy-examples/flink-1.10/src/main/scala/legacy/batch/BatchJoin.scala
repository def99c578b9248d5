package legacy.batch

import org.apache.flink.api.scala._

/** Inner, left, right and full joins. An outer join passes null for the missing side. */
object BatchJoin {
  def name(city: (Int, String)): String = if (city == null) "-" else city._2

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.getExecutionEnvironment

    val latin = env.fromElements((1, "shenzhen"), (2, "guangzhou"), (3, "shanghai"), (4, "chengdu"))
    val chinese = env.fromElements((1, "深圳"), (2, "广州"), (3, "上海"), (5, "杭州"))

    latin.join(chinese).where(0).equalTo(0).print()
    latin.leftOuterJoin(chinese).where(0).equalTo(0) { (l, r) => ("left", name(l), name(r)) }.print()
    latin.rightOuterJoin(chinese).where(0).equalTo(0) { (l, r) => ("right", name(l), name(r)) }.print()
    latin.fullOuterJoin(chinese).where(0).equalTo(0) { (l, r) => ("full", name(l), name(r)) }.print()
  }
}
