chapter: connectors
summary: An iterator that splits itself among the subtasks
options:
  days: {default: 7, help: How many days to list}
promise: any-order
