package rosetta.migration.savepoint.reader;

/** One piece of state, with its objects as {@link Value}s. Parts that do not apply are null. */
public final class Entry {
  public final String state;
  public final Object key;

  /** The window, or what else divides a key's state. */
  public final Object namespace;

  /** The key within map or broadcast state. */
  public final Object mapKey;

  /** For keyed list state the whole list, and for a timer its time. */
  public final Object value;

  public Entry(String state, Object key, Object namespace, Object mapKey, Object value) {
    this.state = state;
    this.key = key;
    this.namespace = namespace;
    this.mapKey = mapKey;
    this.value = value;
  }
}
