package legacy.streams

import java.util.UUID

import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow
import org.apache.flink.util.Collector

import scala.collection.mutable

case class Crate(id: String, items: Seq[String], sizes: Iterable[Int], shelves: IndexedSeq[Int])

case class Unset(id: UUID, price: BigDecimal, stock: BigInt, counts: Array[Integer])

case class Draft(id: String) { var edits = 0 }

trait Marker extends Serializable
object Stop extends Marker

class Tally(var name: String, var count: Int, var last: Option[Int], var seen: java.util.Map[String, Int]) {
  def this() = this(null, 0, None, null)
}

/** What a row's fields are after they have been from one operator to the next. */
object RowTypes {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.createLocalEnvironment(1)
    val lines = env.fromElements("a x y", "a z")

    val crates = lines.map(_.split(" ")).map(words => Crate(words(0), words.tail.toSeq, Set(1), 1 to 2))
    crates.print("chained")
    crates.union(crates.map(crate => crate)).keyBy(_.id).print("sent")
    crates.keyBy(_.id).map(_.items match {
      case first :: _ => first
      case _ => "no list"
    }).print("first")

    lines.map(_ => Unset(null, null, null, Array[Integer](1, null))).keyBy(_ => 0)
      .map(row => (row.id, row.price, row.stock, row.counts.toList).toString).print("nulls")

    lines.map(_ => (Stop: Marker, 1 to 2)).keyBy(_ => 0).map(row => s"${row._1 == Stop} ${row._2.sum}").print("object")

    lines.map { line =>
      val draft = Draft(line)
      draft.edits = 5
      draft
    }.map(_.edits).print("body")

    lines.map { line =>
      val seen = new java.util.LinkedHashMap[String, Int]
      line.split(" ").reverse.foreach(seen.put(_, 1))
      new Tally("all", 1, None, seen)
    }.keyBy("name").sum("count").map(tally => s"${tally.count} ${tally.last == None} ${tally.seen}").print("pojo")

    lines.map(_ => mutable.LinkedHashMap((1 to 20000).map(n => -n -> n): _*)).keyBy(_ => 0)
      .map(rows => (rows.size, rows.head, rows.last)).print("linked")

    lines.keyBy(_.take(1)).countWindow(2).apply { (_: String, _: GlobalWindow, rows: Iterable[String], out: Collector[String]) =>
      val lengths = rows.map(_.length)
      out.collect(s"lengths $lengths")
      lengths match {
        case first :: _ => out.collect(s"first $first")
        case _ => out.collect("no list")
      }
    }.print("window")

    env.execute("row types")
  }
}
