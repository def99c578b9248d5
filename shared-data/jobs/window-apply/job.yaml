chapter: windows
summary: Sums over count windows with the older apply
inputs:
  scores: scores.csv
options:
  size: {default: 2, help: The rows in a window}
promise: ordered
key: [class]
