package rosetta.javaexamples.connectors;

import java.time.LocalDate;
import java.util.stream.IntStream;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.SplittableIterator;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * A run of days from {@code fromParallelCollection}, each subtask making its own share.
 *
 * <p>Only the iterator travels with the job, not the rows. It takes no part in checkpoints: after a
 * failure it starts again from its first row. source-custom shows a source that resumes.
 */
public final class SourceParallelCollection implements Job {
  @Override
  public void build(JobContext job) {
    long first = LocalDate.of(2024, 2, 26).toEpochDay();
    Days all = new Days(first, first + job.count("days"));

    DataStream<LocalDate> days = job.env().fromParallelCollection(all, Types.LOCAL_DATE);

    job.output(days);
  }

  private static final class Days extends SplittableIterator<LocalDate> {
    private final long end;
    private long day;

    Days(long first, long end) {
      this.day = first;
      this.end = end;
    }

    @Override
    public boolean hasNext() {
      return day < end;
    }

    @Override
    public LocalDate next() {
      return LocalDate.ofEpochDay(day++);
    }

    /** Flink wants exactly this many parts, even if some are empty. */
    @Override
    public Days[] split(int parts) {
      long days = end - day;
      return IntStream.range(0, parts)
          .mapToObj(part -> new Days(day + days * part / parts, day + days * (part + 1L) / parts))
          .toArray(Days[]::new);
    }

    @Override
    public int getMaximumNumberOfSplits() {
      return Math.toIntExact(end - day);
    }
  }
}
