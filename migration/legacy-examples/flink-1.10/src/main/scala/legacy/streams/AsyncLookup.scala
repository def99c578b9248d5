package legacy.streams

import java.util.concurrent.TimeUnit

import org.apache.flink.configuration.Configuration
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.scala.async.{ResultFuture, RichAsyncFunction}

import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.Future

/** Looks up each sensor's room without blocking, and keeps the rows in order. */
object AsyncLookup {
  class FindRoom extends RichAsyncFunction[String, (String, String)] {
    private var rooms: Map[String, String] = _

    override def open(parameters: Configuration): Unit =
      rooms = Map("sensor_1" -> "kitchen", "sensor_6" -> "cellar")

    override def asyncInvoke(id: String, result: ResultFuture[(String, String)]): Unit =
      Future(rooms.getOrElse(id, "unknown")).foreach(room => result.complete(List((id, room))))
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.setParallelism(1)

    val ids = env.fromElements("sensor_1", "sensor_6", "sensor_7")
    val rooms = AsyncDataStream.orderedWait(ids, new FindRoom, 1, TimeUnit.MINUTES, 10)

    rooms.print()
    env.execute("async-lookup")
  }
}
