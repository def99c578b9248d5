chapter: basics
summary: Running word counts with flatMap, keyBy and sum
inputs:
  lines: sentences.txt
promise: final
key: [word]
