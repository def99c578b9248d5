chapter: streams
summary: union merges streams of one type and removes no duplicates
inputs:
  numbers: numbers.csv
outputs: [merged, twice]
promise: any-order
