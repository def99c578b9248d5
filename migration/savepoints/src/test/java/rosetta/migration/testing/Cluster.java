package rosetta.migration.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import rosetta.migration.toolchain.ClassPaths;
import rosetta.migration.toolchain.FlinkRuntime;
import rosetta.migration.toolchain.Jvm;
import rosetta.migration.toolchain.Scratch;
import rosetta.migration.toolchain.Versions;

/** A Flink release with a job's classes. Jobs start as users start them, with {@code flink run}. */
public record Cluster(String version, List<Path> classPath, List<String> settings) {
  Cluster(String version, List<Path> classPath) {
    this(version, classPath, List.of());
  }

  public String place() {
    return ClassPaths.join(classPath);
  }

  /** Settings are lines of Flink's configuration. */
  public Cluster with(String... more) {
    List<String> all = new ArrayList<>(settings);
    all.addAll(List.of(more));
    return new Cluster(version, classPath, all);
  }

  public Cluster withRocksDb() {
    return with(isFlink2() ? "state.backend.type: rocksdb" : "state.backend: rocksdb");
  }

  public Cluster from(Path savepoint) {
    return with("execution.state-recovery.path: " + savepoint.toUri());
  }

  public RunningJob start(String main, int parallelism, Object... args) throws IOException {
    Scratch home = Scratch.create();
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Files.write(
        Files.createDirectory(home.resolve("conf"))
            .resolve(isFlink2() ? "config.yaml" : "flink-conf.yaml"),
        with(
                "execution.target: local",
                "jobmanager.rpc.address: localhost",
                "jobmanager.bind-host: localhost",
                "taskmanager.bind-host: localhost",
                "rest.address: localhost",
                "rest.bind-address: localhost",
                "rest.bind-port: " + port,
                "taskmanager.memory.network.min: 256m",
                "taskmanager.memory.network.max: 256m",
                "taskmanager.numberOfTaskSlots: " + parallelism,
                "heartbeat.timeout: 600000",
                "akka.ask.timeout: 600 s",
                "pekko.ask.timeout: 600 s",
                "web.timeout: 600000",
                "state.checkpoints.dir: " + home.resolve("checkpoints").toUri())
            .settings);
    new JarOutputStream(Files.newOutputStream(home.resolve("job.jar")), new Manifest()).close();
    List<String> call =
        new ArrayList<>(List.of("run", "-p", "" + parallelism, "-c", main, "job.jar"));
    List.of(args).forEach(arg -> call.add(arg.toString()));
    return new RunningJob(
        new Jvm(classPath, FlinkRuntime.JVM_FLAGS)
            .withFlags("-Xmx8g", "-Djava.io.tmpdir=" + home.path())
            .in(home.path())
            .start("org.apache.flink.client.cli.CliFrontend", call),
        port,
        home);
  }

  /** The rows of a job that runs to its end. */
  public List<String> run(String main, int parallelism, Object... args) throws IOException {
    try (RunningJob job = start(main, parallelism, args)) {
      return job.awaitEnd();
    }
  }

  private boolean isFlink2() {
    return !Versions.isBefore(version, "2.0");
  }
}
