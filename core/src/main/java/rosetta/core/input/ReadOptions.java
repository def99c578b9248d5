package rosetta.core.input;

import java.io.Serializable;
import java.time.ZoneId;
import java.util.Map;

/**
 * How users' rows are read.
 *
 * @param columnNames for a job's column, its name in the user's header
 * @param timeZone the zone of dates that name none; null refuses them
 */
public record ReadOptions(
    Map<String, String> columnNames, boolean skipBadRows, EpochUnit timeUnit, ZoneId timeZone)
    implements Serializable {

  public enum EpochUnit {
    S,
    MS
  }
}
