chapter: interop
summary: State of a shared type, so that either twin continues the other's savepoint
inputs:
  readings: sensor-readings.csv
promise: ordered
key: [id]
