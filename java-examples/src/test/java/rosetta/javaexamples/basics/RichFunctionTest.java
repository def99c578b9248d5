package rosetta.javaexamples.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.api.common.functions.OpenContext;
import org.junit.jupiter.api.Test;
import rosetta.core.Job;
import rosetta.core.run.Results;

class RichFunctionTest {
  private static final Queue<String> CALLS = new ConcurrentLinkedQueue<>();

  @Test
  void opensAndClosesOnceForEachSubtask() throws Exception {
    run(3, false);

    assertThat(CALLS)
        .containsExactlyInAnyOrder("open 0", "open 1", "open 2", "close 0", "close 1", "close 2");
  }

  @Test
  void closesAfterAFailure() {
    assertThatThrownBy(() -> run(1, true)).hasRootCauseMessage("broken");

    assertThat(CALLS).containsExactly("open 0", "close 0");
  }

  private static void run(int subtasks, boolean fails) throws Exception {
    CALLS.clear();
    Job watched = job -> job.output(job.input("clicks", Click.class).map(new Watched(fails)));
    // flat-map lends its description: clicks in, one column of text out.
    Results.of(Results.parse("flat-map", "--parallelism", "" + subtasks), watched);
  }

  private static final class Watched extends FunctionStyles.RichDescribe {
    private final boolean fails;

    Watched(boolean fails) {
      this.fails = fails;
    }

    @Override
    public void open(OpenContext context) {
      super.open(context);
      note("open");
    }

    @Override
    public String map(Click click) {
      if (fails) {
        throw new IllegalStateException("broken");
      }
      return super.map(click);
    }

    @Override
    public void close() {
      super.close();
      note("close");
    }

    private void note(String call) {
      CALLS.add(call + " " + getRuntimeContext().getTaskInfo().getIndexOfThisSubtask());
    }
  }
}
