package rosetta.benchmarks.peers;

import java.util.Map;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

/** The two headline jobs in Flink SQL. Arguments: reduce|sliding PARALLELISM INPUT [FOLDER]. */
public final class SqlPeer {
  private static final Map<String, String> QUERIES =
      Map.of(
          "reduce",
          """
          SELECT id, epoch_seconds, MIN(temperature) OVER (
            PARTITION BY id ORDER BY arrival ROWS UNBOUNDED PRECEDING) AS lowest
          FROM readings
          """,
          "sliding",
          """
          SELECT id,
            TIMESTAMPDIFF(SECOND, TIMESTAMP '1970-01-01 00:00:00', window_start) AS first_second,
            TIMESTAMPDIFF(SECOND, TIMESTAMP '1970-01-01 00:00:00', window_end) AS end_second,
            COUNT(*) AS readings, MIN(temperature) AS lowest, MAX(temperature) AS highest,
            AVG(temperature) AS mean
          FROM HOP(TABLE readings, DESCRIPTOR(moment), INTERVAL '10' SECOND, INTERVAL '60' SECOND)
          GROUP BY id, window_start, window_end
          """);
  private static final Map<String, String> CLOCKS =
      Map.of(
          "reduce", "arrival AS PROCTIME()",
          "sliding",
              "moment AS TO_TIMESTAMP_LTZ(epoch_seconds, 0), WATERMARK FOR moment AS moment - INTERVAL '5' SECOND");

  private SqlPeer() {}

  public static void main(String... args) throws Exception {
    TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
    tables.getConfig().set("parallelism.default", args[1]).set("table.local-time-zone", "UTC");
    tables.executeSql(
        "CREATE TABLE readings (id STRING, epoch_seconds BIGINT, temperature DOUBLE, %s) WITH (%s)"
            .formatted(CLOCKS.get(args[0]), files(args[2])));
    String sink = args.length > 3 ? files(args[3] + "/main") : "'connector' = 'blackhole'";
    tables
        .executeSql("CREATE TABLE results WITH (%s) AS %s".formatted(sink, QUERIES.get(args[0])))
        .await();
  }

  private static String files(String path) {
    return "'connector' = 'filesystem', 'format' = 'csv', 'path' = '"
        + path.replace("'", "''")
        + "'";
  }
}
