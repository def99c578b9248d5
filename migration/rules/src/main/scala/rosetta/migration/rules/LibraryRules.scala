package rosetta.migration.rules

import rosetta.migration.rules.engine.Rule

/** The rules for DataSet programs, Kafka, CEP and async I/O. */
object LibraryRules {
  val all: List[Rule] = Nil
}
