package rosetta.scalaexamples.windows

import rosetta.scalaexamples.JobSuite

final class WindowJobsSuite extends JobSuite {
  for (
    (job, published) <- Seq(
      "window-tumbling" -> "190,200,1 200,210,2 210,220,2",
      "window-sliding" -> "190,200,1 195,205,1 200,210,2 205,215,4 210,220,2",
      "window-sliding-sliced" -> "190,200,1 195,205,1 200,210,2 205,215,4 210,220,2",
      "window-session" -> "199,204,1 206,218,4"
    )
  ) test(s"$job gives the published windows for sensor_1") {
    run(job)("main")
      .collect { case s"sensor_1,1547718$start,1547718$end,$count,$_" => s"$start,$end,$count" }
      .mkString(" ") shouldBe published
  }

  for (
    (job, output, first, second) <- Seq(
      ("window-reduce", "main", "178", "140"),
      ("window-apply", "main", "178", "140"),
      ("window-fold", "windowed", "178", "140"),
      ("window-aggregate", "main", "89.0", "70.0"),
      ("window-process", "main", "89.0", "70.0")
    )
  ) test(s"$job sees two scores of each class and never the third") {
    run(job)(output) shouldBe Seq(s"class1,$first", s"class2,$second")
  }

  test("the median of three is the middle score") {
    run("window-process", "--size", "3")("main") shouldBe Seq("class1,99.0", "class2,81.0")
  }

  test("with no allowed lateness, both rows behind a fired window are late") {
    run("window-lateness", "--allowed-lateness", "0s")("late") shouldBe
      Seq("sensor_1,1547718207,34.0", "sensor_2,1547718209,15.0")
  }
}
