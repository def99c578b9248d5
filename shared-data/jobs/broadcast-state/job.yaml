chapter: streams
summary: Labels clicks from a broadcast table that changes over time
inputs:
  clicks: clicks.csv
  campaigns: campaigns.csv
time: event
promise: ordered
key: [user]
