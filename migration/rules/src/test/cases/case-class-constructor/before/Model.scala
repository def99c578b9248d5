package constructors

case class Price private (cents: Long)
object Price { def of(cents: Long): Price = new Price(cents.abs) }

case class Tagged(item: String)(val tag: String)
case class Sale(item: String, prices: List[Price])
case class Shelf private[constructors] (number: Int)
case class NeverStreamed private (secret: String)
