package rosetta.scalaexamples.connectors

import org.apache.flink.core.fs.Path
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Lets the catalogue run `CompleteJob`, which knows nothing of it.
 */
final class CompleteJobAdapter extends Job {
  override def build(job: JobContext): Unit =
    CompleteJob.define(job.env, Path.fromLocalFile(job.outputFolder("main").toFile))
}
