chapter: connectors
summary: The lines of a file or a folder from FileSource, in place of readTextFile
inputs:
  lines: sentences.txt
promise: any-order
