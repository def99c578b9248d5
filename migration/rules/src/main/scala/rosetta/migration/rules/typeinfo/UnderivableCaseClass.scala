package rosetta.migration.rules.typeinfo

import rosetta.migration.rules.engine._
import scala.collection.mutable
import scala.meta._

/** Deriving a case class calls its constructor with one list of fields, from the job's own code. */
object UnderivableCaseClass extends Rule("case-class-constructor") {
  def rewrite(file: ScalaFile, out: Edits): Unit = if (ImplicitTypeInfo.isNeeded(file)) {
    val seen = mutable.Set.empty[Tree]
    def visit(ty: Ty): Unit = {
      ty.args.foreach(visit)
      ty.definition.filter(seen.add).foreach {
        case found: Defn.Class if found.mods.exists(_.is[Mod.Case]) && !hasOwnInfo(found, file) =>
          obstacle(found, file).foreach(report(found, _, file, out))
          file.types.fields(ty).toList.flatten.foreach { case (_, field) => visit(field) }
        case _ => ()
      }
    }
    TypeInfoScope.needed(file).foreach(visit)
  }

  private def obstacle(found: Defn.Class, user: ScalaFile): Option[String] = {
    val isHidden = found.ctor.mods.exists {
      case access: Mod.WithWithin =>
        val scope = access.within.syntax
        val isInScope = (user.project.fileOf(found) eq user) ||
          user.all[Pkg].exists(pkg => Names.dotted(pkg.ref).split('.').contains(scope))
        access.within.is[Name.Anonymous] || !isInScope
      case _ => false
    }
    if (found.ctor.paramClauses.sizeIs > 1) Some("a second parameter list")
    else Option.when(isHidden)("a constructor that is not public")
  }

  private def hasOwnInfo(found: Defn.Class, file: ScalaFile): Boolean =
    List(file, file.project.fileOf(found)).exists(_.all[Defn.Val].exists { value =>
      value.mods.exists(_.is[Mod.Implicit]) && value.decltpe.map(file.types.of).exists { info =>
        info.simpleName == "TypeInformation" && info.arg(0).definition.contains(found)
      } && !value.rhs.syntax.contains("createTypeInformation")
    })

  private def report(found: Defn.Class, reason: String, file: ScalaFile, out: Edits): Unit = {
    val name = found.name.value
    val home = file.project.fileOf(found)
    val mention = file.named(name).headOption.orElse(file.importers.headOption)
    for (at <- if (home eq file) Some(found.name) else mention)
      out.manual(
        at,
        s"This file needs type information for $name (${home.path}:${found.pos.startLine + 1}), and flink-scala-api derives none for a case class with $reason.",
        s"Give it one public parameter list, or define an implicit TypeInformation[$name].",
        "type-information"
      )
  }
}
