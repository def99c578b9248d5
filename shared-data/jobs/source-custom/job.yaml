chapter: connectors
summary: A parallel source of our own on the Source API, in place of a SourceFunction
options:
  readings: {default: 3, help: How many readings each of the four sensors makes}
promise: ordered
key: [id]
