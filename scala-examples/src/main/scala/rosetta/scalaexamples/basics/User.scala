package rosetta.scalaexamples.basics

/** An account. Several accounts can have one name. */
final case class User(id: Int, name: String, age: Int, balance: Long)
