chapter: connectors
summary: A stream from a few elements, and from a collection
outputs: [elements, collection]
promise: ordered
