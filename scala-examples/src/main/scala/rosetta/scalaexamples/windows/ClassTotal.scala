package rosetta.scalaexamples.windows

/** The sum of some scores of one class. */
final case class ClassTotal(className: String, total: Long)
