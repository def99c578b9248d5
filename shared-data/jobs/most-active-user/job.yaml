chapter: basics
summary: The user with the most clicks so far, by two reduces
inputs:
  clicks: clicks.csv
promise: final
