package rosetta.scalaexamples.windows

/**
 * One sensor's temperatures from `start` until just before `end`, in epoch
 * seconds.
 */
final case class WindowSummary(
    id: String,
    start: Long,
    end: Long,
    count: Long,
    min: Double,
    max: Double,
    mean: Double
)

object WindowSummary {

  /** From Flink's times, which are milliseconds. */
  def of(id: String, start: Long, end: Long, stats: Stats): WindowSummary =
    WindowSummary(id, start / 1000, end / 1000, stats.count, stats.min, stats.max, stats.mean)
}
