chapter: state
summary: Value, list and map state with a time to live
inputs:
  readings: sensor-readings-long.csv
options:
  ttl: {default: 1d, help: "How long state lives after it was last written, by the machine's clock"}
promise: ordered
key: [id]
