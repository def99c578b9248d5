chapter: partitioning
summary: global sends every row to the first subtask
inputs:
  users: users.csv
parallelism: 3
promise: ordered
