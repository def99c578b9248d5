chapter: sensors
summary: High and low readings as side outputs
inputs:
  readings: sensor-readings.csv
options:
  threshold: {default: 30, help: A temperature above this is high}
outputs: [high, low, all]
promise: any-order
