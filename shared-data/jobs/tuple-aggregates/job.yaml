chapter: basics
summary: min beside minBy on tuples, by position
inputs:
  triples: tuple-aggregates.csv
outputs: [min, min-by]
promise: ordered
key: [first]
