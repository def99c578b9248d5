package rosetta.scalaexamples.sensors

import rosetta.scalaexamples.JobSuite

final class SensorJobsSuite extends JobSuite {
  for (
    (job, published) <- Seq(
      "sensor-min" -> "199,35.8 199,32.0 199,32.0 199,29.7 199,29.7",
      "sensor-min-by" -> "199,35.8 206,32.0 206,32.0 210,29.7 210,29.7",
      "sensor-reduce" -> "199,35.8 206,32.0 208,32.0 210,29.7 213,29.7"
    )
  ) test(s"$job gives the published values for sensor_1") {
    run(job)("main")
      .collect { case s"sensor_1,1547718$rest" => rest }
      .mkString(" ") shouldBe published
  }

  test("high means above the threshold") {
    def sizes(threshold: String) =
      run("sensor-split", "--threshold", threshold).view.mapValues(_.size).toMap

    sizes("30") shouldBe Map("high" -> 5, "low" -> 3, "all" -> 8)
    sizes("32") shouldBe Map("high" -> 3, "low" -> 5, "all" -> 8)
  }

  test("connect labels both streams") {
    val statuses = run("sensor-connect")("main")

    statuses should contain allOf ("sensor_10,38.1,warning", "sensor_7,6.7,healthy")
    statuses.groupMapReduce(_.split(',').last)(_ => 1)(_ + _) shouldBe Map(
      "warning" -> 5,
      "healthy" -> 3
    )
  }
}
