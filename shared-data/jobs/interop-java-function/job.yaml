chapter: interop
summary: A Java function and a Java record, used from a Scala job
inputs:
  readings: sensor-readings.csv
promise: any-order
