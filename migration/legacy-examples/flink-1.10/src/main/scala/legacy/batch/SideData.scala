package legacy.batch

import org.apache.flink.api.common.accumulators.IntCounter
import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flink.api.scala._
import org.apache.flink.configuration.Configuration

import scala.collection.JavaConverters._
import scala.io.Source

/** Broadcast sets, parameters, the distributed cache and accumulators. */
object SideData {
  class Describe extends RichMapFunction[Long, String] {
    private val seen = new IntCounter
    private var names: Map[Long, String] = _
    private var suffix: String = _

    override def open(parameters: Configuration): Unit = {
      getRuntimeContext.addAccumulator("seen", seen)
      names = getRuntimeContext.getBroadcastVariable[(Long, String)]("names").asScala.toMap
      val total = getRuntimeContext.getBroadcastVariable[Long]("all").asScala.sum
      val note = Source.fromFile(getRuntimeContext.getDistributedCache.getFile("note")).mkString
      suffix = s"of $total ${parameters.getString("unit", "")}; $note"
    }

    override def map(number: Long): String = {
      seen.add(1)
      s"${names.getOrElse(number, number)} $suffix"
    }
  }

  def main(args: Array[String]): Unit = {
    val env = ExecutionEnvironment.createLocalEnvironment(2)
    env.registerCachedFile(new java.io.File("data/notes/second.txt").getAbsolutePath, "note")

    val parameters = new Configuration
    parameters.setString("unit", "apples")

    val numbers = env.generateSequence(1, 4)
    val described = numbers
      .map(new Describe)
      .withBroadcastSet(env.fromElements((1L, "one"), (2L, "two")), "names")
      .withBroadcastSet(numbers, "all")
      .withParameters(parameters)

    described.print()
    println(env.getLastJobExecutionResult.getAccumulatorResult[Int]("seen"))

    described.printOnTaskManager("task").setParallelism(1)
    println(env.execute("side data").getAccumulatorResult[Int]("seen"))
  }
}
