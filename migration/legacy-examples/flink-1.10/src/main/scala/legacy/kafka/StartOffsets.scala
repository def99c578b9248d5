package legacy.kafka

import java.util

import org.apache.flink.api.common.serialization.SimpleStringSchema
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.connectors.kafka.internals.KafkaTopicPartition
import org.apache.flink.streaming.connectors.kafka.{FlinkKafkaConsumer, FlinkKafkaProducer}

/** Reads one topic from every kind of start position, and says which consumer saw which record. */
object StartOffsets {
  def main(args: Array[String]): Unit = {
    val topics = new Topics(args)
    val letters = topics("letters")
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)

    val known = topics.properties("known")
    known.setProperty("auto.commit.interval.ms", "100")
    known.setProperty("value.deserializer", "org.apache.kafka.common.serialization.StringDeserializer")
    val committed = env.addSource(new FlinkKafkaConsumer[String](letters, new SimpleStringSchema(), known))

    val fresh = env.addSource(new FlinkKafkaConsumer(letters, new SimpleStringSchema(), topics.properties("fresh")))

    val resetting = topics.properties("resetting")
    val reset = env.addSource(new FlinkKafkaConsumer[String](util.Arrays.asList(letters), new SimpleStringSchema(), resetting))

    val byTime = new FlinkKafkaConsumer[String](letters.r.pattern, new SimpleStringSchema(), topics.properties("timed"))
    val timed = env.addSource(byTime)
    byTime.setStartFromTimestamp(2000L)

    val offsets = new util.HashMap[KafkaTopicPartition, java.lang.Long]
    offsets.put(new KafkaTopicPartition(letters, 0), 3L)
    val specific = env.addSource(
      new FlinkKafkaConsumer[String](letters, new SimpleStringSchema(), topics.properties("specific")).setStartFromSpecificOffsets(offsets)
    )

    committed.map("committed " + _)
      .union(fresh.map("fresh " + _), reset.map("reset " + _), timed.map("timed " + _), specific.map("specific " + _))
      .addSink(new FlinkKafkaProducer[String](topics.brokers, topics("seen"), new SimpleStringSchema()))

    startOver(resetting)
    env.execute("start offsets")
  }

  /** Comes after the source was added, and still counts. */
  def startOver(properties: util.Properties): Unit = properties.setProperty("auto.offset.reset", "earliest")
}
