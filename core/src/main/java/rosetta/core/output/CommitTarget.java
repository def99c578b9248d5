package rosetta.core.output;

import java.io.IOException;
import java.util.List;

/**
 * A place whose results appear when a checkpoint commits them. A run is named by an id that it
 * keeps when it is resumed, and checkpoint 0 stands for none.
 */
public interface CommitTarget {
  /** Whether no run can have left results here. */
  boolean isUntouched();

  /** Refuses a place whose results a new run would mix with, or may not replace. */
  void checkNewRun(boolean overwrite) throws IOException;

  /** Refuses a place whose results are not those of the checkpoint. */
  void checkResume(String run, long checkpoint) throws IOException;

  void attach(String run, List<Output<?>> outputs);

  /** Makes the place ready for the attached outputs. */
  void prepare(boolean overwrite) throws IOException;

  /** Drops what the run wrote after the checkpoint and never committed. */
  void dropUncommitted(String run, long checkpoint) throws IOException;
}
