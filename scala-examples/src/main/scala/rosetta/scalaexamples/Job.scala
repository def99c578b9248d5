package rosetta.scalaexamples

import rosetta.core

/** The job contract with Scala's stream types. */
trait Job extends core.Job {
  def build(job: JobContext): Unit

  final override def build(job: core.JobContext): Unit = build(new JobContext(job))
}
