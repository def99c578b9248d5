chapter: basics
summary: map and filter on numbers
inputs:
  numbers: numbers.csv
outputs: [doubled, above-five]
promise: any-order
