chapter: windows
summary: What each window function keeps in state
inputs:
  readings: sensor-readings-unsorted.csv
time: event
options:
  size: {default: 10s, help: The length of a window}
outputs: [reduce, aggregate, process]
promise: ordered
key: [id]
