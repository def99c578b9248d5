package kafkalatesettings

import java.util.Properties

import org.apache.flink.api.common.serialization.SimpleStringSchema
import org.apache.flinkx.api._
import org.apache.flinkx.api.auto._
import flinkcompat.KafkaInput
import flinkcompat.KafkaInput.FromKafkaOps

object Late {
  def run(env: StreamExecutionEnvironment, properties: Properties, other: Properties, replay: Boolean): Unit = {
    val consumer = KafkaInput[String]("in", new SimpleStringSchema, properties)
    consumer.setStartFromEarliest()
    properties.setProperty("group.id", "late")
    env.enableCheckpointing(5000)
    val rows = env.fromKafka(consumer)
    other.setProperty("group.id", "unrelated")
    val since = System.currentTimeMillis()
    consumer.setStartFromTimestamp(since)
    if (replay) consumer.setStartFromLatest()
    rows.print()
  }
}
