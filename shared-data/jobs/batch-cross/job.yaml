chapter: batch
summary: Every row of a large input with every row of a small one
inputs:
  teams: batch-teams.txt
  outcomes: batch-outcomes.csv
promise: any-order
