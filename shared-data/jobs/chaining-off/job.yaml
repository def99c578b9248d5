chapter: partitioning
summary: disableOperatorChaining makes every operator a task of its own
inputs:
  numbers: numbers.csv
promise: any-order
