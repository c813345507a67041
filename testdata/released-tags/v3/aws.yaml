# AWS lists no roles. Only the name that the function gave can find them.
resources: []
