chapter: windows
summary: Medians over count windows with process, which sees every row
inputs:
  scores: scores.csv
options:
  size: {default: 2, help: The rows in a window}
promise: ordered
key: [class]
