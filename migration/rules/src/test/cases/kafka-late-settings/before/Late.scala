package kafkalatesettings

import java.util.Properties

import org.apache.flink.api.common.serialization.SimpleStringSchema
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer

object Late {
  def run(env: StreamExecutionEnvironment, properties: Properties, other: Properties, replay: Boolean): Unit = {
    val consumer = new FlinkKafkaConsumer[String]("in", new SimpleStringSchema, properties)
    val rows = env.addSource(consumer)
    consumer.setStartFromEarliest()
    properties.setProperty("group.id", "late")
    other.setProperty("group.id", "unrelated")
    env.enableCheckpointing(5000)
    val since = System.currentTimeMillis()
    consumer.setStartFromTimestamp(since)
    if (replay) consumer.setStartFromLatest()
    rows.print()
  }
}
