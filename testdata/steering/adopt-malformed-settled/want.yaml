warns: [adopt is malformed]
recoverable: true
