package legacy.windows

import legacy.sensors.SensorReading
import org.apache.flink.api.java.tuple.Tuple
import org.apache.flink.streaming.api.scala.function.ProcessWindowFunction
import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector

case class Summary(id: String, start: Long, end: Long, count: Int, min: Double, max: Double, mean: Double)

/** Follows `keyBy("id")`, whose key is a Flink tuple of one field. */
class Summarize extends ProcessWindowFunction[SensorReading, Summary, Tuple, TimeWindow] {
  override def process(key: Tuple, context: Context, readings: Iterable[SensorReading], out: Collector[Summary]): Unit = {
    val temperatures = readings.map(_.temperature).toList.sorted
    out.collect(Summary(
      key.getField[String](0),
      context.window.getStart / 1000,
      context.window.getEnd / 1000,
      temperatures.size,
      temperatures.head,
      temperatures.last,
      temperatures.sum / temperatures.size
    ))
  }
}
