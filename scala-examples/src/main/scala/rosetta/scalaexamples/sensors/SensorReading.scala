package rosetta.scalaexamples.sensors

/** One temperature, at a time in epoch seconds. */
final case class SensorReading(id: String, timestamp: Long, temperature: Double)
