package rosetta.migration.savepoint.convert;

import java.io.Serializable;
import java.util.List;

/**
 * What the command asks of the process on the new job's class path.
 *
 * @param oldJobCommand starts {@code OldJobProcess}, but for its arguments
 * @param parallelism the default parallelism at which the new job will start; 0 for the old job's
 * @param dropped operators, or {@code operator/state}, to leave behind
 */
record Order(
    String savepoint,
    String out,
    String scratch,
    List<String> oldJobCommand,
    String mainClass,
    List<String> args,
    int parallelism,
    List<String> dropped)
    implements Serializable {}
