package rosetta.cli.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveInputsIT {
  @TempDir Path folder;

  @Test
  void aWindowComesBackOnASocketWhileTheInputSocketIsOpen() throws Exception {
    try (ServerSocket in = server();
        ServerSocket out = server();
        Command run =
            Command.run(
                folder,
                "window-tumbling --lang scala --format csv --out-of-orderness 0s --input %s --output %s"
                    .formatted(place(in), place(out)));
        Socket results = accept(out);
        Socket readings = accept(in)) {
      BufferedReader lines =
          new BufferedReader(new InputStreamReader(results.getInputStream(), UTF_8));

      readings.getOutputStream().write("a,1700000001,1\na,1700000011,3\n".getBytes(UTF_8));
      assertThat(lines.readLine()).startsWith("output,id,start");
      assertThat(lines.readLine()).startsWith("main,a,1700000000,1700000010,1,");
      readings.getOutputStream().write("a,1700000002,9\n".getBytes(UTF_8));
      assertThat(lines.readLine()).startsWith("late,a,");
      readings.shutdownOutput();

      assertThat(lines.readLine()).startsWith("main,a,1700000010,1700000020,1,");
      assertThat(run.endsWith(0).err()).isEqualTo("3 rows read, 2 written, 1 late, 0 rejected.\n");
    }
  }

  @Test
  void stoppingClosesTheWindowsOfWholeLinesAndLeavesNoCheckpoints() throws Exception {
    Path results = folder.resolve("out/main");
    try (Command run = Command.run(folder, "window-tumbling --input - --output out")) {
      run.type("a,1700000001,1\na,1700000021,3\na,1700000022,4");
      run.runsUntil(() -> Rows.committed(results).size() == 1);

      assertThat(run.stop().err()).contains("2 rows read, 2 written");
    }
    assertThat(Rows.committed(results)).last().isEqualTo("a,1700000020,1700000030,1,3.0,3.0,3.0");
    assertThat(Rows.names(folder.resolve("out"))).containsExactly("late", "main");
  }

  @Test
  void theRowsBeforeABadOneOnStandardInputAreNotLost() throws Exception {
    try (Command run = Command.run(folder, "sensor-reduce --input - --output out")) {
      run.type("a,1700000001,1\na,1700000002,warm\n");

      assertThat(run.endsWith(2).err()).contains("standard input, line 2, column temperature");
    }
    assertThat(Rows.committed(folder.resolve("out/main"))).containsExactly("a,1700000001,1.0");
  }

  @Test
  void aWatchedFolderIsReadOnceAcrossAStopAndAReplacedFileIsNoticed() throws Exception {
    Path in = Files.createDirectory(folder.resolve("in"));
    Path results = folder.resolve("out/main");
    String call = "sensor-reduce --input in --watch --output out";
    Files.writeString(in.resolve("a.csv"), "id,timestamp,temperature\ns,1700000001,5\n");
    Files.writeString(in.resolve("b.csv.tmp"), "s,1700000003,3\n");
    try (Command run = Command.run(folder, call)) {
      run.runsUntil(() -> Rows.committed(results).size() == 1);
      Files.writeString(in.resolve("a.csv"), "s,1700000002,6\n", APPEND);
      run.runsUntil(() -> Rows.committed(results).size() == 2);

      assertThat(Command.refusal(folder, call + " --resume")).contains("Another run is writing");
      assertThat(run.stop().err()).contains("--resume");
    }
    Files.move(in.resolve("b.csv.tmp"), in.resolve("b.csv"));
    Files.writeString(in.resolve("c.csv"), "s,1700000004,4");
    try (Command run = Command.run(folder, call + " --resume")) {
      run.runsUntil(() -> Rows.committed(results).size() >= 4);
      Path replacement =
          Files.writeString(folder.resolve("next"), "s,1700000005,1\ns,1700000006,1\n");
      assertThat(replacement.toFile().renameTo(in.resolve("b.csv").toFile())).isTrue();

      assertThat(run.endsWith(2).err()).contains("b.csv: rows that were already read have changed");
    }
    assertThat(Rows.committed(results))
        .isEqualTo(
            List.of(
                "s,1700000001,5.0", "s,1700000002,5.0", "s,1700000003,3.0", "s,1700000004,3.0"));
  }

  @Test
  void anUnreachablePlaceIsNamedAndLeavesNoFolder() throws Exception {
    String closed = "127.0.0.1:" + FlinkCluster.freePort();
    for (String call :
        List.of(
            "--output new/out --input socket://" + closed,
            "--output socket://" + closed,
            "--input kafka://" + closed + "/t",
            "--output kafka://" + closed + "/t",
            "--cluster " + closed)) {
      assertThat(Command.refusal(folder, "sensor-reduce " + call))
          .contains("Cannot reach " + closed);
    }
    assertThat(Rows.names(folder)).allMatch(name -> name.startsWith(".process"));
  }

  private static ServerSocket server() throws IOException {
    ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    server.setSoTimeout((int) Command.PATIENCE.toMillis());
    return server;
  }

  private static Socket accept(ServerSocket server) throws IOException {
    Socket socket = server.accept();
    socket.setSoTimeout(server.getSoTimeout());
    return socket;
  }

  private static String place(ServerSocket server) {
    return "socket://127.0.0.1:" + server.getLocalPort();
  }
}
