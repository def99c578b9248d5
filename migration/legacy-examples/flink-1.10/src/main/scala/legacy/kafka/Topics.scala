package legacy.kafka

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Properties

import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flink.api.java.utils.ParameterTool
import org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer
import org.apache.flink.streaming.util.serialization.KeyedDeserializationSchema

case class Click(page: String, second: Long, count: Int)

/** Takes `--brokers HOST:PORT`, and `--prefix` for the names of topics and groups. */
class Topics(args: Array[String]) {
  private val options = ParameterTool.fromArgs(args)

  def brokers: String = options.getRequired("brokers")

  def apply(name: String): String = options.get("prefix", "") + name

  def properties(group: String): Properties = {
    val properties = new Properties()
    properties.setProperty("bootstrap.servers", brokers)
    properties.setProperty("group.id", apply(group))
    properties
  }

  def clicks(): FlinkKafkaConsumer[Click] = {
    val consumer = new FlinkKafkaConsumer[Click](apply("clicks"), new ClickSchema, properties("clicks"))
    consumer.setStartFromEarliest()
    consumer
  }
}

class ClickTimes extends BoundedOutOfOrdernessTimestampExtractor[Click](Time.seconds(1)) {
  override def extractTimestamp(click: Click): Long = click.second * 1000
}

/** The key is the page and the value the time. A record with no key is skipped. */
class ClickSchema extends KeyedDeserializationSchema[Click] {
  override def deserialize(key: Array[Byte], value: Array[Byte], topic: String, partition: Int, offset: Long): Click =
    if (key == null) null else Click(new String(key, UTF_8), new String(value, UTF_8).toLong, 1)

  override def isEndOfStream(click: Click): Boolean = false

  override def getProducedType: TypeInformation[Click] = createTypeInformation[Click]
}
