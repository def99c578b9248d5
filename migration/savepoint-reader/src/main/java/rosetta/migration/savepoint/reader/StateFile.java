package rosetta.migration.savepoint.reader;

import java.io.IOException;
import java.io.Serializable;
import java.util.Set;

/** One subtask's keyed state or operator state, in a local file. */
public abstract class StateFile implements Serializable {
  public final String path;

  StateFile(String path) {
    this.path = path;
  }

  /** Reads with the old job's serializers, and sends on all but the skipped states. */
  abstract void send(Set<String> skipped, Replies.Sender out) throws Exception;

  /** The place where the descriptions of the states end. */
  public abstract long headerEnd() throws IOException;
}
