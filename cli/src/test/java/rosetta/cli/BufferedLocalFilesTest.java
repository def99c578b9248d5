package rosetta.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.flink.core.fs.RecoverableFsDataOutputStream;
import org.apache.flink.core.fs.RecoverableWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BufferedLocalFilesTest {
  @Test
  void aRecoveredFileHoldsExactlyWhatWasWrittenBeforeTheCheckpoint(@TempDir Path folder)
      throws IOException {
    var part = org.apache.flink.core.fs.Path.fromLocalFile(folder.resolve("part").toFile());
    RecoverableWriter writer = part.getFileSystem().createRecoverableWriter();
    RecoverableWriter.ResumeRecoverable checkpoint;
    try (RecoverableFsDataOutputStream first = writer.open(part)) {
      first.write("kept".getBytes(UTF_8));
      first.write(' ');
      assertThat(first.getPos()).isEqualTo(5);
      assertThat(folder.toFile().listFiles()).singleElement().matches(file -> file.length() == 0);

      checkpoint = first.persist();
      first.write("lost".repeat(10_000).getBytes(UTF_8));
    }

    RecoverableFsDataOutputStream second = writer.recover(checkpoint);
    second.write("and added".getBytes(UTF_8));
    second.closeForCommit().commit();

    assertThat(folder.resolve("part")).hasContent("kept and added");
  }
}
