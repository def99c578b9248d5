chapter: basics
summary: Erased types named with returns, Types and TypeHint in Java, and derived in Scala
inputs:
  clicks: clicks.csv
outputs: [visits, pairs, segments, counted]
promise: any-order
