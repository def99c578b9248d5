chapter: windows
summary: The hottest sensors of each window, from a window over window results
inputs:
  readings: sensor-readings-unsorted.csv
time: event
options:
  size: {default: 10s, help: The length of a window}
  top: {default: 2, help: The sensors to report for each window}
promise: ordered
key: [start]
