chapter: batch
summary: Distinct by one field, by two, and by a computed key
inputs:
  accounts: batch-accounts.csv
outputs: [by-name, by-name-and-age, by-absolute-balance]
promise: any-order
