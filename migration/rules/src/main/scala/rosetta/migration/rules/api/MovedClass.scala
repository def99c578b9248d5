package rosetta.migration.rules.api

import rosetta.migration.model.MovedClasses
import rosetta.migration.rules.engine.Code._
import rosetta.migration.rules.engine._
import scala.jdk.OptionConverters._
import scala.meta.{Ref => _, _}

/** Follows a moved class where its import alone cannot: qualified names, wildcards, new names. */
object MovedClass extends Rule("moved-class") {
  def rewrite(file: ScalaFile, out: Edits): Unit =
    if (file.mentions("flink")) file.references.filterNot(Syntax.isInImport).foreach { name =>
      val path = Iterator
        .iterate[Option[Tree]](Some(name))(_.flatMap(selectionOn))
        .takeWhile(_.isDefined)
        .flatten
        .toList
      val classes = path.filter(lastName(_).headOption.exists(_.isUpper))
      val moves = classes.flatMap { reference =>
        val old = file.names.fullName(reference)
        MovedClasses.newName(old).toScala.map((reference, old, _))
      }
      moves
        .findLast { case (_, old, _) => MovedClasses.lists(old) }
        .orElse(moves.headOption)
        .foreach { case (reference, old, moved) =>
          val isAlias = (reference eq name) && !old.endsWith("." + name.value)
          if (name.value == "org") out.replace(reference, code"$moved")
          else if (!isAlias) out.replace(reference, code"${Ref(moved)}")
        }
    }

  private def selectionOn(qualifier: Tree): Option[Tree] = qualifier.parent.collect {
    case t: Term.Select if t.qual eq qualifier => t
    case t: Type.Select if t.qual eq qualifier => t
  }

  private def lastName(reference: Tree): String = reference match {
    case t: Term.Select => t.name.value
    case t: Type.Select => t.name.value
    case other => Names.dotted(other)
  }
}
