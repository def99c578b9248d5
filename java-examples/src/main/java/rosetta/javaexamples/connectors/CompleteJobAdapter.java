package rosetta.javaexamples.connectors;

import org.apache.flink.core.fs.Path;
import rosetta.core.Job;
import rosetta.core.JobContext;

/** Lets the catalogue run {@code CompleteJob}, which knows nothing of it. */
public final class CompleteJobAdapter implements Job {
  @Override
  public void build(JobContext job) {
    CompleteJob.define(job.env(), Path.fromLocalFile(job.outputFolder("main").toFile()));
  }
}
