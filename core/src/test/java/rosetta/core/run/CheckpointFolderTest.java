package rosetta.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointFolderTest {
  @TempDir Path output;

  @Test
  void aCheckpointThatIsDiscardedWhileItIsReadIsNotDamaged() throws Exception {
    Path metadata = metadata();
    // A named pipe holds the reader until the file is gone.
    assertThat(new ProcessBuilder("mkfifo", metadata.toString()).start().waitFor()).isZero();
    try (CheckpointFolder folder =
        new CheckpointFolder(output.resolve(CheckpointFolder.NAME), "out")) {
      var latest = new FutureTask<>(folder::latest);
      new Thread(latest).start();

      try (OutputStream half = Files.newOutputStream(metadata)) {
        Files.delete(metadata);
        half.write(0);
      }

      assertThat(latest.get()).isEmpty();
    }
  }

  @Test
  void aTruncatedCheckpointIsDamaged() throws Exception {
    Files.write(metadata(), new byte[1]);

    try (CheckpointFolder folder =
        new CheckpointFolder(output.resolve(CheckpointFolder.NAME), "out")) {
      assertThatThrownBy(folder::latest).hasMessageContaining("chk-1 is damaged");
    }
  }

  private Path metadata() throws Exception {
    return Files.createDirectories(output.resolve(CheckpointFolder.NAME + "/job/chk-1"))
        .resolve("_metadata");
  }
}
