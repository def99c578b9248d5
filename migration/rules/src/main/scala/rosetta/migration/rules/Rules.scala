package rosetta.migration.rules

import rosetta.migration.rules.engine.Rule

/** Every rule. Where two replace the same text, the earlier one wins. */
object Rules {
  val all: List[Rule] = LibraryRules.all ++ List(
    api.MovedClass
  )
}
