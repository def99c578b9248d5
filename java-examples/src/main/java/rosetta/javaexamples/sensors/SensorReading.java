package rosetta.javaexamples.sensors;

/** One temperature, at a time in epoch seconds. */
public record SensorReading(String id, long timestamp, double temperature) {}
