chapter: partitioning
summary: broadcast sends every row to every subtask
inputs:
  users: users.csv
parallelism: 3
promise: final
key: [id]
ignore: [subtask]
