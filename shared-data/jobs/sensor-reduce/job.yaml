chapter: sensors
summary: Lowest temperature so far with the newest row's time, by reduce
inputs:
  readings: sensor-readings.csv
promise: ordered
key: [id]
