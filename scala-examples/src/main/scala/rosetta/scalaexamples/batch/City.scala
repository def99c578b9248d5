package rosetta.scalaexamples.batch

/** A name under a number that other inputs share. */
final case class City(id: Long, name: String)
