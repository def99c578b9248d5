chapter: partitioning
summary: Names, descriptions, startNewChain and disableChaining
inputs:
  numbers: numbers.csv
promise: any-order
