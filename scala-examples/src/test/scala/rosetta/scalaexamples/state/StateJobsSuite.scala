package rosetta.scalaexamples.state

import rosetta.scalaexamples.JobSuite

final class StateJobsSuite extends JobSuite {
  test("a row exactly at the deadline is heard in time") {
    def alarmsAfter213(timeout: String) =
      run("state-timers", "--timeout", timeout)("main").collect {
        case s"sensor_1,1547718213,$alarm" => alarm
      }

    alarmsAfter213("5s") shouldBe Seq("1547718218")
    alarmsAfter213("6s") shouldBe empty
  }

  test("rows exactly `within` apart do not match") {
    val pair = "sensor_1,1547718226,1547718231"

    run("cep-pattern", "--within", "5s")("main") should not contain pair
    run("cep-pattern", "--within", "6s")("main") should contain(pair)
  }

  test("a sensor with no room is kept") {
    val located = run("async-lookup", "--capacity", "1")("ordered")

    located should have size 8
    located should contain("sensor_10,1547718205,38.1,unknown")
  }
}
