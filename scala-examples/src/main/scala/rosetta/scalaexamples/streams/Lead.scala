package rosetta.scalaexamples.streams

import rosetta.scalaexamples.basics.Click

/** A click and a purchase by one user, with the time of each. */
final case class Lead(user: String, url: String, clicked: Long, item: String, bought: Long)

object Lead {
  def of(click: Click, purchase: Purchase): Lead =
    Lead(click.user, click.url, click.timestamp, purchase.item, purchase.timestamp)
}
