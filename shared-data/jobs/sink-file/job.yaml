chapter: connectors
summary: FileSink in row format, with day buckets, file names and a rolling policy
inputs:
  readings: sink-readings.csv
options:
  keep: {default: "", help: "A folder in which to keep the files, below a new run-N"}
  part-size: {default: 134217728, help: The size in bytes past which a file is closed}
  commit-every: {default: 10s, help: "The time between checkpoints, which commit the finished files"}
promise: any-order
ignore: [file]
