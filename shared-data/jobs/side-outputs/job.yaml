chapter: streams
summary: Side outputs that overlap and differ in type from the main stream
inputs:
  numbers: numbers.csv
outputs: [all, odd, fives]
promise: any-order
