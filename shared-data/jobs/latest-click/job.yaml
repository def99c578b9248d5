chapter: basics
summary: Each user's latest click, with max and with maxBy
inputs:
  clicks: clicks.csv
outputs: [max, max-by]
promise: ordered
key: [user]
