chapter: windows
summary: Tumbling and sliding windows of a number of rows
inputs:
  scores: scores.csv
options:
  size: {default: 2, help: The rows in a window}
  slide: {default: 1, help: The rows from one sliding window to the next}
outputs: [tumbling, sliding]
promise: ordered
key: [class]
