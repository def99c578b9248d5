chapter: batch
summary: The union of two inputs, with and without duplicates
inputs:
  cities: batch-cities.csv
  more: batch-more-cities.csv
outputs: [all, distinct]
promise: any-order
