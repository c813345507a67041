has: [Z0]
