package rosetta.scalaexamples.streams

/** One item bought, at a time in epoch seconds. */
final case class Purchase(user: String, item: String, timestamp: Long)
