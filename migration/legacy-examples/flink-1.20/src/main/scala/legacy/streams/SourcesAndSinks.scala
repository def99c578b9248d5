package legacy.streams

import org.apache.flink.api.common.state.{StateTtlConfig, ValueStateDescriptor}
import org.apache.flink.api.common.time.Time
import org.apache.flink.api.java.utils.ParameterTool
import org.apache.flink.configuration.Configuration
import org.apache.flink.runtime.state.hashmap.HashMapStateBackend
import org.apache.flink.streaming.api.functions.sink.{RichSinkFunction, SinkFunction}
import org.apache.flink.streaming.api.functions.source.{RichParallelSourceFunction, SourceFunction}
import org.apache.flink.streaming.api.scala._

object Level extends Enumeration {
  val Low, High = Value
}

case class Signal(sender: Int, level: Level.Value, note: Option[String])

/** A source and a sink of one's own, job parameters, an enumeration, and state that expires. */
object SourcesAndSinks {
  class Signals extends RichParallelSourceFunction[Signal] {
    override def run(context: SourceFunction.SourceContext[Signal]): Unit = {
      val sender = getRuntimeContext.getIndexOfThisSubtask
      context.collect(Signal(sender, Level.Low, None))
      context.collect(Signal(sender, Level.High, Some("loud")))
    }

    override def cancel(): Unit = ()
  }

  class Changes extends RichSinkFunction[Signal] {
    private var greeting: String = _
    private lazy val last = {
      val descriptor = new ValueStateDescriptor("last", classOf[Signal])
      descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Time.days(1)).build())
      getRuntimeContext.getState(descriptor)
    }

    override def open(parameters: Configuration): Unit =
      greeting = getRuntimeContext.getExecutionConfig.getGlobalJobParameters.toMap.get("greeting")

    override def invoke(signal: Signal, context: SinkFunction.Context): Unit = {
      System.out.println(s"$greeting: $signal after ${last.value()}")
      last.update(signal)
    }
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(2)
    env.setStateBackend(new HashMapStateBackend())
    env.getConfig.setGlobalJobParameters(ParameterTool.fromArgs(Array("--greeting", "hello")))

    env.addSource(new Signals).keyBy(_.sender).addSink(new Changes)

    env.execute()
  }
}
