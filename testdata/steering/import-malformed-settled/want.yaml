warns: [malformed]
reason: InvalidInput
