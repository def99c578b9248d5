chapter: connectors
summary: A range of numbers, read in parallel
options:
  to: {default: 10, help: The last number}
promise: any-order
