package rosetta.migration.savepoint.reader;

import java.io.IOException;
import java.io.Serializable;

/** One subtask's keyed state or operator state, in a local file. */
public abstract class StateFile implements Serializable {
  public final String path;

  StateFile(String path) {
    this.path = path;
  }

  /** Reads with the old job's serializers, and sends on what is wanted. */
  abstract void send(Replies.Sender out) throws Exception;

  /** The place where the descriptions of the states end. */
  public abstract long headerEnd() throws IOException;
}
