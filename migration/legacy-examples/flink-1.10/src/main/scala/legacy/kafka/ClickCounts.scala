package legacy.kafka

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Optional

import org.apache.flink.streaming.api.TimeCharacteristic
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.time.Time
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaProducer
import org.apache.flink.streaming.connectors.kafka.partitioner.FlinkKafkaPartitioner
import org.apache.flink.streaming.util.serialization.KeyedSerializationSchema

/** Counts clicks with more subtasks than partitions, and writes the counts in four ways. */
object ClickCounts {
  class CountSchema extends KeyedSerializationSchema[Click] {
    override def serializeKey(click: Click): Array[Byte] = click.page.getBytes(UTF_8)
    override def serializeValue(click: Click): Array[Byte] = click.count.toString.getBytes(UTF_8)
    override def getTargetTopic(click: Click): String = null
  }

  class ByCount extends FlinkKafkaPartitioner[Click] {
    override def partition(click: Click, key: Array[Byte], value: Array[Byte], topic: String, partitions: Array[Int]): Int =
      partitions(click.count % partitions.length)
  }

  def main(args: Array[String]): Unit = {
    val topics = new Topics(args)
    val env = StreamExecutionEnvironment.createLocalEnvironment(3)
    env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime)

    val clicks = topics.clicks()
    val counts = env.addSource(clicks)
      .keyBy(_.page)
      .timeWindow(Time.seconds(10))
      .reduce((a, b) => a.copy(count = a.count + b.count))

    counts.addSink(new FlinkKafkaProducer[Click](topics("fixed"), new CountSchema, topics.properties("out"))).setParallelism(1)

    val byKey = new FlinkKafkaProducer[Click](topics("by-key"), new CountSchema, topics.properties("out"), Optional.empty[FlinkKafkaPartitioner[Click]]())
    counts.addSink(byKey)

    // These come after the source and the sink were added, and still count.
    clicks.assignTimestampsAndWatermarks(new ClickTimes)
    byKey.setWriteTimestampToKafka(true)

    counts.addSink(new FlinkKafkaProducer[Click](topics("custom"), new CountSchema, topics.properties("out"), Optional.of[FlinkKafkaPartitioner[Click]](new ByCount)))

    // With no checkpoints there are no transactions, and the records are visible all the same.
    counts.addSink(new FlinkKafkaProducer[Click](topics("uncheckpointed"), new CountSchema, topics.properties("out"), FlinkKafkaProducer.Semantic.EXACTLY_ONCE))

    env.execute("click counts")
  }
}
