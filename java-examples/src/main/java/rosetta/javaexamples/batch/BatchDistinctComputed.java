package rosetta.javaexamples.batch;

import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code distinct} by field names and by a key function.
 *
 * <p>Flink 2 has no keys by field name: every key is a function, so a computed one costs nothing
 * extra. The row that is kept is whole and unchanged, so a negative balance stays negative.
 */
public final class BatchDistinctComputed implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<Account> accounts =
        job.input("accounts", Account.class)
            .assignTimestampsAndWatermarks(RowNumbers.asTimestamps());

    DataStream<Account> byName =
        accounts.keyBy(Account::name).reduce((kept, duplicate) -> kept).uid("by-name");

    DataStream<Account> byNameAndAge =
        accounts
            .keyBy(
                account -> Tuple2.of(account.name(), account.age()),
                Types.TUPLE(Types.STRING, Types.INT))
            .reduce((kept, duplicate) -> kept)
            .uid("by-name-and-age");

    DataStream<Account> byAbsoluteBalance =
        accounts
            .keyBy(account -> Math.abs(account.balance()))
            .reduce((kept, duplicate) -> kept)
            .uid("by-absolute-balance");

    job.output("by-name", byName);
    job.output("by-name-and-age", byNameAndAge);
    job.output("by-absolute-balance", byAbsoluteBalance);
  }

  public record Account(String name, int age, long balance) {}
}
