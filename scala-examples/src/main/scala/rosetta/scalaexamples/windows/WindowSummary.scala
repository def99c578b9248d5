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
