chapter: streams
summary: What split and select did, with side outputs and union
inputs:
  numbers: numbers.csv
outputs: [even, odd, both]
promise: any-order
