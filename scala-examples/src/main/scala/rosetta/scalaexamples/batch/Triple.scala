package rosetta.scalaexamples.batch

/** Three numbers. A case class compares by value, so the whole row can be a key. */
final case class Triple(first: Long, second: Long, third: Long)
