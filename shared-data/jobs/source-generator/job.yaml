chapter: connectors
summary: The data generator, with a rate limit
options:
  rows: {default: 8, help: How many readings to make}
  rate: {default: 1000, help: "Readings a second, for all subtasks together"}
promise: any-order
