chapter: basics
summary: sum, max and min beside maxBy and minBy, on each name's balance
inputs:
  users: users.csv
outputs: [sum, max, min, max-by, min-by]
promise: ordered
key: [name]
