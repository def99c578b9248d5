chapter: basics
summary: One function as a named class, an anonymous class, a lambda and a rich function
inputs:
  clicks: clicks.csv
outputs: [named, anonymous, lambda, rich]
promise: any-order
