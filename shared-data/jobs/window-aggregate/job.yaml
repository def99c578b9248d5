chapter: windows
summary: Means over count windows with aggregate
inputs:
  scores: scores.csv
options:
  size: {default: 2, help: The rows in a window}
promise: ordered
key: [class]
