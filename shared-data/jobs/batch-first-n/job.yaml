chapter: batch
summary: The first n rows overall, of each group and of each sorted group
inputs:
  terms: batch-terms.csv
options:
  first: {default: 2, help: How many rows to keep}
outputs:
  overall: {promise: ordered}
  per-group: {promise: ordered, key: [group]}
  per-sorted-group: {promise: ordered, key: [group]}
