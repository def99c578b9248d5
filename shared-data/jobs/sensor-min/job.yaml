chapter: sensors
summary: Rolling min, which keeps the first row's other fields
inputs:
  readings: sensor-readings.csv
promise: ordered
key: [id]
