package rosetta.cli.connectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.junit.jupiter.api.Test;
import rosetta.javaexamples.connectors.SourceCustom;

/** Plays Flink's part, so that a checkpoint can be taken after every single step. */
class CustomSourceTest {
  @Test
  void theJavaSourceResumesFromEveryCheckpoint() throws Exception {
    assertResumes(new SourceCustom.Sensors(4, 3));
  }

  @Test
  void theScalaSourceResumesFromEveryCheckpoint() throws Exception {
    assertResumes(new rosetta.scalaexamples.connectors.SourceCustom.Sensors(4, 3));
  }

  private static <T, S extends SourceSplit, C> void assertResumes(Source<T, S, C> source)
      throws Exception {
    List<Object> undisturbed = new Task<>(source).read(false);

    assertThat(undisturbed).hasSize(12).doesNotHaveDuplicates();
    assertThat(new Task<>(source).read(true)).isEqualTo(undisturbed);
  }

  private static final class Task<T, S extends SourceSplit, C> {
    private final Source<T, S, C> source;
    private final List<Object> rows = new ArrayList<>();
    private SplitEnumerator<S, C> enumerator;
    private SourceReader<T, S> reader;

    Task(Source<T, S, C> source) {
      this.source = source;
    }

    List<Object> read(boolean restoring) throws Exception {
      SplitEnumeratorContext<S> toReader = calling(SplitEnumeratorContext.class, this::answer);
      SourceReaderContext toEnumerator =
          calling(SourceReaderContext.class, none -> enumerator.handleSplitRequest(0, null));
      ReaderOutput<T> out = calling(ReaderOutput.class, row -> rows.add(row[0]));
      enumerator = source.createEnumerator(toReader);
      reader = source.createReader(toEnumerator);
      // A restored reader asks for splits again, so restoring at every step never ends by itself.
      for (int step = 0; step < 100 && reader.pollNext(out) != InputStatus.END_OF_INPUT; step++) {
        if (restoring) {
          C unassigned =
              stored(source.getEnumeratorCheckpointSerializer(), enumerator.snapshotState(step));
          List<S> splits = reader.snapshotState(step);
          enumerator = source.restoreEnumerator(toReader, unassigned);
          reader = source.createReader(toEnumerator);
          for (S split : splits) {
            reader.addSplits(List.of(stored(source.getSplitSerializer(), split)));
          }
        }
      }
      return rows;
    }

    @SuppressWarnings("unchecked")
    private void answer(Object[] arguments) {
      if (arguments[0] instanceof SourceSplit split) {
        reader.addSplits(List.of((S) split));
      } else {
        reader.notifyNoMoreSplits();
      }
    }
  }

  private static <V> V stored(SimpleVersionedSerializer<V> serializer, V value) throws IOException {
    return serializer.deserialize(serializer.getVersion(), serializer.serialize(value));
  }

  /** Every method of the interface hands its arguments to the action. */
  @SuppressWarnings("unchecked")
  private static <I> I calling(Class<? super I> type, Consumer<Object[]> action) {
    return (I)
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              action.accept(arguments);
              return null;
            });
  }
}
