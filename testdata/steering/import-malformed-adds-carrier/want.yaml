has: ['kind: Parameter']
warns: [malformed]
