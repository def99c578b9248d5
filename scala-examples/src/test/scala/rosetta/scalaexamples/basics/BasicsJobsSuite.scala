package rosetta.scalaexamples.basics

import org.apache.flink.api.common.typeinfo
import org.apache.flink.streaming.api.environment
import org.apache.flinkx.api.StreamExecutionEnvironment
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.JobSuite

final class BasicsJobsSuite extends JobSuite {
  test("rolling aggregates give the published ids and balances") {
    val ofUser1 = run("rolling-aggregates").view.mapValues {
      _.collect { case s"$id,user1,$_,$balance" => s"$id:$balance" }.mkString(" ")
    }

    ofUser1.toMap shouldBe Map(
      "sum" -> "1:1000 1:2500 1:3000",
      "max" -> "1:1000 1:1500 1:1500",
      "min" -> "1:1000 1:1000 1:500",
      "max-by" -> "1:1000 3:1500 3:1500",
      "min-by" -> "1:1000 1:1000 5:500"
    )
  }

  test("min invents a row and minBy does not") {
    val results = run("tuple-aggregates")
    def lastOfEachKey(output: String) = results(output).groupBy(_.head).values.map(_.last).toSet

    lastOfEachKey("min") shouldBe Set("0,3,3", "1,1,7")
    lastOfEachKey("min-by") shouldBe Set("0,4,3", "1,5,7")
  }

  test("reduce totals each name") {
    run("reduce-balance")("main").takeRight(2) shouldBe Seq("user1,3000", "user2,600")
  }

  test("only user 3 is wealthy") {
    run("map-filter-records")("wealthy") shouldBe Seq("3,user1,33,3000")
  }

  test("a case class has type information, and another class is a compile error") {
    implicitly[typeinfo.TypeInformation[Click]].getArity shouldBe 3
    assertDoesNotCompile("implicitly[typeinfo.TypeInformation[java.io.File]]")
  }

  test("Flink's check of keys lets an Array through") {
    val env = new StreamExecutionEnvironment(new environment.StreamExecutionEnvironment)

    noException should be thrownBy env.fromElements("Mary").keyBy(_.toCharArray)
  }
}
