package rosetta.scalaexamples.windows

/** One student's score; `className` is the column `class`. */
final case class Score(className: String, student: String, score: Int)
