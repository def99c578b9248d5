chapter: windows
summary: What fold did, on a window and on a keyed stream
inputs:
  scores: scores.csv
options:
  size: {default: 2, help: The rows in a window}
outputs: [windowed, rolling]
promise: ordered
key: [class]
