package rosetta.core.input;

/**
 * Gives a text that recurs, as keys do, the same {@code String} each time. Flink's state then finds
 * its hash already computed, and compares it by identity.
 */
final class RecentTexts {
  private static final int SLOTS = 1 << 14;
  private static final int LONGEST = 40;

  private final String[] recent = new String[SLOTS];

  /** So that a miss does not have to fetch the other text from memory. */
  private final int[] hashes = new int[SLOTS];

  String of(char[] chars, int from, int to) {
    if (to - from > LONGEST) {
      return new String(chars, from, to - from);
    }
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + chars[i];
    }
    int slot = hash & (SLOTS - 1);
    String known = recent[slot];
    if (hashes[slot] != hash || known == null || !isSame(known, chars, from, to)) {
      known = new String(chars, from, to - from);
      recent[slot] = known;
      hashes[slot] = hash;
    }
    return known;
  }

  private static boolean isSame(String known, char[] chars, int from, int to) {
    if (known.length() != to - from) {
      return false;
    }
    for (int i = from; i < to; i++) {
      if (known.charAt(i - from) != chars[i]) {
        return false;
      }
    }
    return true;
  }
}
