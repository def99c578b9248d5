package legacy.kafka

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Properties
import java.util.concurrent.atomic.AtomicBoolean

import org.apache.flink.api.common.restartstrategy.RestartStrategies
import org.apache.flink.api.common.serialization.{DeserializationSchema, SerializationSchema}
import org.apache.flink.api.common.typeinfo.{TypeInformation, Types}
import org.apache.flink.api.java.utils.ParameterTool
import org.apache.flink.streaming.api.functions.sink.SinkFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaProducer.Semantic
import org.apache.flink.streaming.connectors.kafka._
import org.apache.kafka.clients.consumer.ConsumerRecord
import org.apache.kafka.clients.producer.ProducerRecord

/** Copies a topic in transactions, and fails once on the way. Takes `--brokers` and `--prefix`. */
object ExactlyOnce {
  val hasFailed = new AtomicBoolean

  class WithOffset extends KafkaDeserializationSchema[String] {
    private var separator: String = _

    override def open(context: DeserializationSchema.InitializationContext): Unit = separator = "@"

    override def deserialize(record: ConsumerRecord[Array[Byte], Array[Byte]]): String =
      new String(record.value(), UTF_8) + separator + record.offset()

    override def isEndOfStream(next: String): Boolean = false

    override def getProducedType: TypeInformation[String] = Types.STRING
  }

  class Keyed(topic: String) extends KafkaSerializationSchema[String] {
    private var key: Array[Byte] = _

    override def open(context: SerializationSchema.InitializationContext): Unit = key = "opened".getBytes(UTF_8)

    override def serialize(text: String, timestamp: java.lang.Long): ProducerRecord[Array[Byte], Array[Byte]] =
      new ProducerRecord(topic, null, timestamp, key, text.getBytes(UTF_8))
  }

  def copyTo(topic: String, properties: Properties): SinkFunction[String] =
    new FlinkKafkaProducer[String](topic, new Keyed(topic), properties, Semantic.EXACTLY_ONCE)

  def main(args: Array[String]): Unit = {
    val options = ParameterTool.fromArgs(args)
    val prefix = options.get("prefix", "")
    val properties = new Properties()
    properties.setProperty("bootstrap.servers", options.getRequired("brokers"))
    properties.setProperty("group.id", prefix + "copier")

    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    env.setRestartStrategy(RestartStrategies.fixedDelayRestart(3, 10L))

    val consumer = new FlinkKafkaConsumer[String](prefix + "originals", new WithOffset, properties)
    consumer.setStartFromEarliest()
    val rows = env.addSource(consumer).map { row =>
      if (row.startsWith("fail") && !hasFailed.getAndSet(true)) throw new IllegalStateException("once")
      row
    }
    rows.addSink(copyTo(prefix + "copies", properties))

    env.enableCheckpointing(200)
    env.execute("exactly once")
  }
}
