chapter: batch
summary: Distinct whole rows, and distinct by chosen fields
inputs:
  triples: batch-triples.csv
outputs: [whole-rows, by-first, by-first-and-third]
promise: any-order
