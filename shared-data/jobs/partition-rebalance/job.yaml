chapter: partitioning
summary: rebalance deals rows to all subtasks in turn
inputs:
  users: users.csv
parallelism: 3
promise: any-order
ignore: [subtask]
