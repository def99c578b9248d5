chapter: partitioning
summary: shuffle sends each row to a random subtask
inputs:
  users: users.csv
parallelism: 3
promise: any-order
ignore: [subtask]
