chapter: sensors
summary: Rolling minBy, which keeps the whole coldest row
inputs:
  readings: sensor-readings.csv
promise: ordered
key: [id]
