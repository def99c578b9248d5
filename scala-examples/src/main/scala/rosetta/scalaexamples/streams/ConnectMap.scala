package rosetta.scalaexamples.streams

import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.{ConnectedStreams, DataStream}
import rosetta.scalaexamples.basics.Click
import rosetta.scalaexamples.{Job, JobContext}

/**
 * Connects clicks and purchases, and maps both to one type: every action with
 * a co-map, and the products that they mention with a co-flatMap.
 *
 * `connect` pairs no rows. It is one operator with a function for each input,
 * called in whatever order the rows arrive.
 */
final class ConnectMap extends Job {
  import ConnectMap._
  override def build(job: JobContext): Unit = {
    val clicks: DataStream[Click] = job.input[Click]("clicks")
    val purchases: DataStream[Purchase] = job.input[Purchase]("purchases")

    val both: ConnectedStreams[Click, Purchase] = clicks.connect(purchases)

    val actions: DataStream[Action] = both.map(opened(_), bought(_))
    val products: DataStream[String] = both.flatMap(viewedProduct(_), boughtProduct(_))

    job.output("actions", actions)
    job.output("products", products)
  }
}

object ConnectMap {
  final case class Action(user: String, verb: String, target: String)

  def opened(click: Click): Action = Action(click.user, "opened", click.url)

  def bought(purchase: Purchase): Action = Action(purchase.user, "bought", purchase.item)

  def viewedProduct(click: Click): Option[String] = click.url match {
    case s"/products/$product" => Some(product)
    case _ => None
  }

  def boughtProduct(purchase: Purchase): Option[String] = Some(purchase.item)
}
