chapter: partitioning
summary: rescale from 2 subtasks to 4, each sender to its own pair
inputs:
  users: users.csv
promise: any-order
