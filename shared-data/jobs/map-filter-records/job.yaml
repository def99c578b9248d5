chapter: basics
summary: map and filter on records and case classes
inputs:
  users: users.csv
outputs: [projected, wealthy]
promise: any-order
