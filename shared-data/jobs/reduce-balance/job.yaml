chapter: basics
summary: Each name's total balance so far, by reduce
inputs:
  users: users.csv
promise: ordered
key: [name]
