chapter: windows
summary: One endless window for each key, which needs a trigger
inputs:
  readings: sensor-readings-long.csv
options:
  count: {default: 3, help: The rows from one firing to the next}
outputs: [untriggered, counted, purged]
promise: ordered
key: [id]
