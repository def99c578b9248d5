chapter: state
summary: State that belongs to a subtask and survives a change of parallelism
inputs:
  readings: sensor-readings.csv
promise: final
