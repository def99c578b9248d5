chapter: connectors
summary: A whole job with its own main, source, watermarks and sink, to copy
options:
  keep: {default: "", help: "A folder in which to keep the files, below a new run-N"}
promise: any-order
ignore: [file]
