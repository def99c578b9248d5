chapter: windows
summary: Reduce and aggregate feeding a process function
inputs:
  readings: sensor-readings-unsorted.csv
time: event
options:
  size: {default: 10s, help: The length of a window}
outputs: [reduced, aggregated]
promise: ordered
key: [id]
