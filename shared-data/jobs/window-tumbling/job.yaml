chapter: windows
summary: Back-to-back windows of event time
inputs:
  readings: sensor-readings.csv
time: event
options:
  size: {default: 10s, help: The length of a window}
promise: ordered
key: [id]
