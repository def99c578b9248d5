package rosetta.scalaexamples.partitioning

/** A user, and the subtask that got it. */
final case class Received(subtask: Int, id: Int, name: String, age: Int)
