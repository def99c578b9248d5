chapter: basics
summary: flatMap turns a click into none, one or three of its fields
inputs:
  clicks: clicks.csv
promise: any-order
