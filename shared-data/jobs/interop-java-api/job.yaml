chapter: interop
summary: Scala on Flink's plain Java API, with explicit type information
inputs:
  readings: sensor-readings.csv
outputs: [temperatures, counts]
promise: any-order
