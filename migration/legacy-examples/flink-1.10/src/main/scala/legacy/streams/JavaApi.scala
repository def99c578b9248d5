package legacy.streams

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.{StreamExecutionEnvironment => JavaEnvironment}
import org.apache.flink.streaming.api.scala.{StreamExecutionEnvironment, createTypeInformation}

case class Landing(page: String, referrer: Option[String], tags: List[String])

/** Scala's types in Flink's Java API, which gives them to Kryo. */
object JavaApi {
  class Parse extends MapFunction[String, Landing] {
    override def map(page: String): Landing = Landing(page, None, Nil)
  }

  class Describe extends MapFunction[Landing, String] {
    override def map(landing: Landing): String = s"${landing.page} came directly: ${landing.referrer == None}"
  }

  def main(args: Array[String]): Unit = {
    val java = JavaEnvironment.createLocalEnvironment(1)
    java.fromElements("home").map(new Parse).rebalance().map(new Describe).print()
    java.execute("java")

    val scala = StreamExecutionEnvironment.createLocalEnvironment(1)
    scala.fromElements("cart").javaStream.map(new Parse).rebalance().map(new Describe).print()
    scala.execute("mixed")
  }
}
