chapter: streams
summary: connect two types, then co-map and co-flatMap them to one
inputs:
  clicks: clicks.csv
  purchases: purchases.csv
outputs: [actions, products]
promise: any-order
