package kafkasettingselsewhere

import java.util.Properties

import org.apache.flink.api.common.serialization.SimpleStringSchema
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer

object Elsewhere {
  def read(env: StreamExecutionEnvironment): DataStream[String] =
    env.addSource(new FlinkKafkaConsumer[String]("in", new SimpleStringSchema, new Properties))

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    read(env).print()
    env.enableCheckpointing(5000)
    env.execute()
  }
}

object Unrelated {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.addSource(new FlinkKafkaConsumer[String]("in", new SimpleStringSchema, new Properties)).print()
    env.execute()
  }
}
