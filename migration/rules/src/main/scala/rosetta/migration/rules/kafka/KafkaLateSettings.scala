package rosetta.migration.rules.kafka

import rosetta.migration.rules.engine.Code._
import rosetta.migration.rules.engine._
import scala.meta.{Ref => _, _}

/**
 * The old consumer and producer read their settings when the job started. Their successors are
 * built when they are added, so settings that came after that move in front of it.
 */
object KafkaLateSettings extends Rule("kafka-late-settings") {
  private val Setters =
    LegacyKafka.Consumer.setters ++ Words("setWriteTimestampToKafka setTransactionalIdPrefix")
  private val PropertyChanges = Words("put putAll setProperty load")
  private[kafka] val Checkpointing = Words("enableCheckpointing setCheckpointInterval")

  def rewrite(file: ScalaFile, out: Edits): Unit = {
    val uses = (LegacyKafka.reads(file) ++ LegacyKafka.writes(file)).sortBy(_.name.pos.start)
    val settings =
      if (uses.isEmpty) Nil else file.calls((Setters ++ PropertyChanges ++ Checkpointing).toSeq: _*)
    val late = for {
      setting <- settings.sortBy(_.name.pos.start)
      statement <- Syntax.ancestors(setting.name).find(Syntax.isStatement)
      use <- uses.find(use => comesBefore(use, statement) && affects(setting, use, file))
    } yield (statement, Syntax.ancestors(use.name).find(_.parent == statement.parent))

    val (movable, stuck) = late.distinct.partition { case (statement, target) =>
      target.exists(canMove(statement, _, file))
    }
    for ((target, statements) <- movable.groupMap(_._2.get)(_._1)) {
      out.insertBefore(target, Code.join(statements, "\n") + code"\n")
      statements.foreach(out.remove)
    }
    for ((statement, _) <- stuck)
      out.manual(
        statement,
        "This setting comes after the Kafka source or sink is added, and no longer reaches it.",
        "Move it in front of fromKafka or toKafka."
      )
  }

  /** The method, or the body of the class or object, that a tree stands in. */
  private[kafka] def owner(tree: Tree): Option[Tree] =
    Syntax.ancestors(tree).find(t => t.is[Defn.Def] || t.is[Template])

  private def comesBefore(use: Call, statement: Tree): Boolean =
    use.tree.pos.end <= statement.pos.start && owner(use.tree) == owner(statement)

  private def affects(setting: Call, use: Call, file: ScalaFile): Boolean = {
    def root(term: Term): Term = file.names.valueOf(term) match {
      case Call(call) if Setters(call.method) && call.receiver.nonEmpty => root(call.receiver.get)
      case other => other
    }
    def identity(term: Term): Tree = root(term) match {
      case reference: Term.Ref => file.types.definition(reference).getOrElse(reference)
      case other => other
    }
    val connector = use.args.head
    val properties = Syntax.instantiated(root(connector)).flatMap(Syntax.arguments(_).lift(2))
    val changed = if (Setters(setting.method)) Some(connector) else properties
    Checkpointing(setting.method) || changed
      .map(identity)
      .exists(setting.receiver.map(identity).contains)
  }

  /** Whether the statements that it would jump over leave its arguments alone. */
  private def canMove(statement: Tree, target: Tree, file: ScalaFile): Boolean = {
    def isJumped(tree: Tree) =
      target.pos.start <= tree.pos.start && tree.pos.end <= statement.pos.start
    val names =
      Syntax.descendants(statement).collect { case t: Term.Name if Syntax.isReference(t) => t }
    val inArguments =
      names.filter(Syntax.ancestors(_).takeWhile(_ ne statement).exists(_.is[Term.ArgClause]))
    val isOwn = (name: Term.Name) => file.names.definition(name).isDefined
    statement.is[Term] && Call.of(statement).isDefined &&
    !names
      .flatMap(file.names.definition)
      .exists(d => (file.project.fileOf(d) eq file) && isJumped(d)) &&
    !inArguments.filter(isOwn).exists(name => file.named(name.value).exists(isJumped))
  }
}
