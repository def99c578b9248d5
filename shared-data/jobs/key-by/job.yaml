chapter: basics
summary: Keys from a field, a tuple element, a computation and two fields
inputs:
  clicks: clicks.csv
outputs:
  by-field: {promise: ordered, key: [user]}
  by-tuple-element: {promise: ordered, key: [url]}
  by-computed-key: {promise: ordered, key: [user]}
  by-two-fields: {promise: ordered, key: [user, url]}
