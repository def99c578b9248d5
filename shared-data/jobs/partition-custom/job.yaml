chapter: partitioning
summary: partitionCustom picks each row's subtask, by age and by id
inputs:
  users: users.csv
outputs: [by-age, by-id]
parallelism: 3
promise: any-order
ignore: [subtask]
