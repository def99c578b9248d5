chapter: sensors
summary: Two streams of different types, connected and mapped to one
inputs:
  readings: sensor-readings.csv
options:
  threshold: {default: 30, help: A temperature above this is high}
promise: any-order
