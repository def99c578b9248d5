package legacy.streams

import java.util.concurrent.TimeUnit

import org.apache.flink.streaming.api.functions.source.SourceFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.scala.async.{AsyncFunction, AsyncRetryStrategies, AsyncRetryStrategy, ResultFuture, RetryPredicates}

/** A look-up that finds nothing the first time, and is tried again. */
object AsyncRetries {
  class SecondTimeLucky extends AsyncFunction[Int, String] {
    private var asked = Set.empty[Int]

    override def asyncInvoke(id: Int, result: ResultFuture[String]): Unit = {
      result.complete(if (asked(id)) List(s"found $id") else Nil)
      asked += id
    }
  }

  /** Flink gives up retrying when the input ends, so this waits for the answers. */
  class Ids extends SourceFunction[Int] {
    override def run(context: SourceFunction.SourceContext[Int]): Unit = {
      List(1, 2).foreach(id => context.getCheckpointLock.synchronized(context.collect(id)))
      answers.acquire(2)
    }

    override def cancel(): Unit = answers.release(2)
  }

  val answers = new java.util.concurrent.Semaphore(0)

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    val retries: AsyncRetryStrategy[String] = new AsyncRetryStrategies.FixedDelayRetryStrategyBuilder[String](3, 10L)
      .ifResult(RetryPredicates.EMPTY_RESULT_PREDICATE[String])
      .ifException(RetryPredicates.HAS_EXCEPTION_PREDICATE)
      .build()

    AsyncDataStream
      .unorderedWaitWithRetry(env.addSource(new Ids), new SecondTimeLucky, 1, TimeUnit.MINUTES, 10, retries)
      .map { answer => answers.release(); answer }
      .print()

    env.execute()
  }
}
