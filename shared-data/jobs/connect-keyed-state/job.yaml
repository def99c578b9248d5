chapter: streams
summary: Two connected streams share each key's state
inputs:
  clicks: clicks.csv
  purchases: purchases.csv
promise: any-order
