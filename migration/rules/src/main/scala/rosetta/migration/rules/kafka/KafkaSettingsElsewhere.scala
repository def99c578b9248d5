package rosetta.migration.rules.kafka

import rosetta.migration.rules.engine._
import scala.meta.{Ref => _, _}

/**
 * Commits and transactions depend on whether checkpoints are on when the source or sink is added.
 * Where another method turns them on, the sources do not show which comes first.
 */
object KafkaSettingsElsewhere extends Rule("kafka-settings-elsewhere") {
  def rewrite(file: ScalaFile, out: Edits): Unit =
    for (use <- LegacyKafka.reads(file) ++ LegacyKafka.writes(file)) {
      val here = owner(use)
      val (any, shared) = file.project.once(this)(switchesIn(file.project))
      // A method with an environment of its own is reached only by a method that takes one.
      val reachable = if (makesEnvironment(file, here)) shared else any
      if (reachable && !switches(file).exists(owner(_) == here))
        out.note(
          use.name,
          "Checkpoints are turned on in another method. Offset commits and exactly-once output now depend on whether that has happened when this line runs.",
          "Make sure that enableCheckpointing is called before fromKafka and toKafka."
        )
    }

  /** Whether any method turns checkpoints on, and whether one does so for others' environments. */
  private def switchesIn(project: Project): (Boolean, Boolean) = {
    val ownEnvironment =
      for (file <- project.files; call <- switches(file)) yield makesEnvironment(file, owner(call))
    (ownEnvironment.nonEmpty, ownEnvironment.contains(false))
  }

  private def switches(file: ScalaFile): Seq[Call] =
    file.calls(KafkaLateSettings.Checkpointing.toSeq: _*)

  private def makesEnvironment(file: ScalaFile, method: Option[Tree]): Boolean =
    file
      .calls("getExecutionEnvironment", "createLocalEnvironment", "createLocalEnvironmentWithWebUI")
      .exists(owner(_) == method)

  private def owner(call: Call): Option[Tree] = KafkaLateSettings.owner(call.tree)
}
