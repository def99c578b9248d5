chapter: state
summary: Asynchronous look-ups, with answers in order or as they come
inputs:
  readings: sensor-readings.csv
options:
  timeout: {default: 1m, help: How long a request may take}
  capacity: {default: 1000, help: The most requests under way in one subtask}
outputs:
  ordered: {promise: ordered}
  unordered: {promise: any-order}
