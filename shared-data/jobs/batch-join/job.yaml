chapter: batch
summary: Inner, left, right and full joins
inputs:
  left: batch-cities.csv
  right: batch-cities-chinese.csv
outputs: [inner, left, right, full]
promise: any-order
