chapter: basics
summary: Picks and reorders tuple fields, with project in Java and a pattern in Scala
inputs:
  rows: quadruples.csv
promise: any-order
