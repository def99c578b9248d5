chapter: windows
summary: Allowed lateness, repeated firing and the side output for late rows
inputs:
  readings: sensor-readings-unsorted.csv
time: event
# A bound below the fixture's lag, or no row would be late.
out-of-orderness: 2s
late: job
options:
  size: {default: 10s, help: The length of a window}
  allowed-lateness: {default: 5s, help: How long a window that has fired still takes rows}
outputs: [main, late]
promise: ordered
key: [id]
