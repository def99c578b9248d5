package rosetta.cli;

import java.util.Iterator;
import rosetta.core.catalogue.Catalogue;

/** For shell completion. */
final class JobNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Catalogue.names().iterator();
  }
}
