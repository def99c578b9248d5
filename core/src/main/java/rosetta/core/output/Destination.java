package rosetta.core.output;

import java.io.IOException;
import java.util.List;

/** Where a run's results go. */
public interface Destination {
  /** Adds the sinks to the job. */
  void attach(List<Output<?>> outputs) throws IOException;

  /** Called once the job has ended, however it ended. */
  void finish(boolean succeeded) throws IOException;
}
