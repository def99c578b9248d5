package legacy.streams

import java.io.File
import java.nio.file.Files
import java.util.concurrent.TimeUnit
import java.util.concurrent.atomic.AtomicInteger

import org.apache.flink.api.common.io.OutputFormat
import org.apache.flink.api.common.restartstrategy.RestartStrategies
import org.apache.flink.api.common.time.Time
import org.apache.flink.configuration.{Configuration, RestOptions}
import org.apache.flink.runtime.state.CheckpointListener
import org.apache.flink.runtime.state.filesystem.FsStateBackend
import org.apache.flink.streaming.api.environment.CheckpointConfig.ExternalizedCheckpointCleanup
import org.apache.flink.streaming.api.functions.source.SourceFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.util.FileUtils

import scala.util.Try

/** Setters that became options: where checkpoints go, whether they stay, and when a job gives up. */
object Settings {
  val attempts = new AtomicInteger

  class FailAfterCheckpoint extends SourceFunction[Int] with CheckpointListener {
    @volatile private var isSaved = false

    override def run(context: SourceFunction.SourceContext[Int]): Unit = {
      while (!isSaved) Thread.sleep(10)
      throw new IllegalStateException(s"attempt ${attempts.incrementAndGet()}")
    }

    override def cancel(): Unit = isSaved = true
    override def notifyCheckpointComplete(checkpoint: Long): Unit = isSaved = true
  }

  class Announcing extends OutputFormat[Int] {
    override def configure(parameters: Configuration): Unit = ()
    override def open(task: Int, tasks: Int): Unit = if (attempts.get == 0) println(s"writer $task of $tasks")
    override def writeRecord(row: Int): Unit = ()
    override def close(): Unit = ()
  }

  def main(args: Array[String]): Unit = {
    val settings = new Configuration()
    settings.setInteger("shop.tills", 3)
    settings.setBoolean("shop.open", true)
    settings.setInteger(RestOptions.PORT, 0)
    println(s"${settings.getInteger("shop.tills", 1)} ${settings.getBoolean("shop.open", false)} ${settings.getLong("shop.staff", 7L)}")
    println(s"${settings.getInteger(RestOptions.PORT)} ${settings.getDouble("shop.tills", 0.5)} ${Time.of(2, TimeUnit.MINUTES).toMilliseconds}")

    val folder = Files.createTempDirectory("checkpoints").toFile
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.setStateBackend(new FsStateBackend(folder.toURI.toString))
    env.enableCheckpointing(50)
    env.getCheckpointConfig.enableExternalizedCheckpoints(ExternalizedCheckpointCleanup.RETAIN_ON_CANCELLATION)
    env.getCheckpointConfig.setFailOnCheckpointingErrors(false)
    env.setRestartStrategy(RestartStrategies.failureRateRestart(1, Time.hours(1), Time.milliseconds(10)))
    env.addSource(new FailAfterCheckpoint).writeUsingOutputFormat(new Announcing)

    println(s"gave up: ${Try(env.execute("settings")).isFailure}")
    val kept = folder.listFiles.flatMap(_.listFiles).filter(new File(_, "_metadata").exists)
    println(s"a checkpoint is kept: ${kept.nonEmpty}")
    FileUtils.deleteDirectory(folder)
  }
}
