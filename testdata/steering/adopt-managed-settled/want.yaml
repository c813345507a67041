recoverable: true
warns: []
