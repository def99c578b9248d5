chapter: windows
summary: Windows of the machine's clock that lose nothing when the input ends
inputs:
  readings: sensor-readings.csv
options:
  size: {default: 10s, help: The length of a window}
promise: final
key: [id]
ignore: [start, end, count]
