chapter: connectors
summary: FileSink in a bulk format, Avro, which rolls at every checkpoint
inputs:
  readings: sink-readings.csv
options:
  keep: {default: "", help: "A folder in which to keep the files, below a new run-N"}
  commit-every: {default: 10s, help: "The time between checkpoints, which commit the finished files"}
promise: any-order
ignore: [file]
