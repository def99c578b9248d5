chapter: windows
summary: Sliding windows summed from slices, with one update a row
inputs:
  readings: sensor-readings.csv
time: event
options:
  size: {default: 10s, help: The length of a window}
  slide: {default: 5s, help: The time from the start of one window to the next}
promise: ordered
key: [id]
