package legacy.streams

import java.util.concurrent.atomic.AtomicInteger

import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flink.api.common.state.ValueStateDescriptor
import org.apache.flink.runtime.state.CheckpointListener
import org.apache.flink.streaming.api.checkpoint.ListCheckpointed
import org.apache.flink.streaming.api.functions.source.SourceFunction
import org.apache.flink.streaming.api.scala._

import scala.collection.mutable

case class Counter(name: String) { var count = 0 }

case class Price private (cents: Long)
object Price { def of(cents: Long): Price = new Price(cents.abs) }

case class Labelled(number: Int)(val label: String)

case class History(latest: Int, earlier: List[Int] = null)

/** Fails twice with checkpoints on and no restart strategy set, and reads its state back each time. */
object Recovery {
  val failures = new AtomicInteger

  /** Emits one number, and fails once a checkpoint holds it. */
  class Numbers extends SourceFunction[Int] with ListCheckpointed[Integer] with CheckpointListener {
    private var number = 0
    private var emitted = false
    private var holding = Long.MaxValue
    @volatile private var isSaved = false

    override def run(context: SourceFunction.SourceContext[Int]): Unit = {
      context.getCheckpointLock.synchronized {
        number += 1
        context.collect(number)
        emitted = true
      }
      if (number < 3) {
        while (!isSaved) Thread.sleep(10)
        throw new IllegalStateException(s"failure ${failures.incrementAndGet()}")
      }
    }

    override def cancel(): Unit = ()

    override def snapshotState(checkpoint: Long, time: Long): java.util.List[Integer] = {
      if (emitted) holding = holding min checkpoint
      java.util.Collections.singletonList(Int.box(number))
    }

    override def restoreState(state: java.util.List[Integer]): Unit = number = state.get(0)

    override def notifyCheckpointComplete(checkpoint: Long): Unit = isSaved ||= checkpoint >= holding
  }

  class Remember extends RichMapFunction[Int, String] {
    private lazy val counter = getRuntimeContext.getState(new ValueStateDescriptor("counter", classOf[Counter]))
    private lazy val price = getRuntimeContext.getState(new ValueStateDescriptor("price", classOf[Price]))
    private lazy val labelled = getRuntimeContext.getState(new ValueStateDescriptor("labelled", classOf[Labelled]))
    private lazy val history = getRuntimeContext.getState(new ValueStateDescriptor("history", classOf[History]))
    private lazy val amounts =
      getRuntimeContext.getState(new ValueStateDescriptor("amounts", classOf[mutable.ListBuffer[BigDecimal]]))

    override def map(number: Int): String = {
      if (number == 1) {
        counter.update(Counter("rows"))
        price.update(Price.of(-5))
        labelled.update(Labelled(1)("first"))
        history.update(History(1))
        amounts.update(mutable.ListBuffer.empty)
      }
      counter.value.count += 1
      amounts.value += BigDecimal(number) / 4
      s"${counter.value.count} rows, ${price.value}, ${labelled.value.label}, ${history.value}, ${amounts.value.sum}"
    }
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.enableCheckpointing(50)
    env.addSource(new Numbers).keyBy(_ => "all").map(new Remember).print()
    env.execute("recovery")
    println(s"ended after ${failures.get} failures")
  }
}
