chapter: windows
summary: Windows that end after a pause
inputs:
  readings: sensor-readings.csv
time: event
sorted: true
# Flink closes a session 1 ms before its end, where an on-time row can still extend it.
hold-watermark: 1ms
options:
  gap: {default: 5s, help: The longest pause within a session}
promise: ordered
key: [id]
