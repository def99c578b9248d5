package kafkasettingselsewhere

import java.util.Properties

import org.apache.flink.api.common.serialization.SimpleStringSchema
import org.apache.flinkx.api._
import org.apache.flinkx.api.auto._
import flinkcompat.KafkaInput
import flinkcompat.KafkaInput.FromKafkaOps

object Elsewhere {
  def read(env: StreamExecutionEnvironment): DataStream[String] =
    env.fromKafka(KafkaInput[String]("in", new SimpleStringSchema, new Properties))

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
    env.fromKafka(KafkaInput[String]("in", new SimpleStringSchema, new Properties)).print()
    env.execute()
  }
}
