chapter: windows
summary: The trigger that each assigner uses unless told otherwise
promise: any-order
