chapter: windows
summary: Sessions whose gap depends on the row
inputs:
  readings: sensor-readings-long.csv
time: event
sorted: true
# Flink closes a session 1 ms before its end, where an on-time row can still extend it.
hold-watermark: 1ms
options:
  threshold: {default: 30, help: A temperature above this is hot}
  hot-gap: {default: 2s, help: The longest pause after a hot reading}
  gap: {default: 5s, help: The longest pause after any other reading}
promise: ordered
key: [id]
