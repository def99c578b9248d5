chapter: windows
summary: Windows over a stream with no key
inputs:
  readings: sensor-readings-unsorted.csv
time: event
options:
  size: {default: 10s, help: The length of a window}
promise: ordered
