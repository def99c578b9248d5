chapter: connectors
summary: Lines from one socket, sent to another in upper case
inputs:
  lines: sentences.txt
promise: ordered
