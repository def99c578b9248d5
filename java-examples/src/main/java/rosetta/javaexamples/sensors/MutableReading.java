package rosetta.javaexamples.sensors;

/** A reading as a POJO: public fields and a constructor without arguments. */
public final class MutableReading {
  public String id;
  public long timestamp;
  public double temperature;

  public MutableReading() {}

  public MutableReading(String id, long timestamp, double temperature) {
    this.id = id;
    this.timestamp = timestamp;
    this.temperature = temperature;
  }
}
