chapter: batch
summary: Batch mode emits only each key's final value
inputs:
  clicks: clicks.csv
outputs: [reduced, by-hand]
promise: any-order
