package rosetta.core.catalogue;

import java.util.Locale;

/** The catalogue's chapters in reading order; each is a package in both example modules. */
public enum Chapter {
  SENSORS("Sensors"),
  BASICS("Basics"),
  PARTITIONING("Partitioning and chains"),
  STREAMS("Several streams"),
  WINDOWS("Windows"),
  BATCH("Batch: what the DataSet API did"),
  CONNECTORS("Sources and sinks"),
  STATE("State and time"),
  INTEROP("Interop");

  private final String title;

  Chapter(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
