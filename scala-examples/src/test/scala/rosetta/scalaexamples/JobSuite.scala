package rosetta.scalaexamples

import scala.jdk.CollectionConverters._

import org.scalatest.funsuite.AnyFunSuite
import org.scalatest.matchers.should.Matchers
import rosetta.core.catalogue.Language
import rosetta.core.run.Results

abstract class JobSuite extends AnyFunSuite with Matchers {

  /** Each output's rows, with their cells joined by commas. */
  def run(arguments: String*): Map[String, Seq[String]] = {
    val results = Results.of(Language.SCALA, arguments: _*)
    results.outputs.keySet.asScala.map(name => name -> results.rows(name).asScala.toSeq).toMap
  }
}
