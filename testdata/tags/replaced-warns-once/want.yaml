warns: []
recoverable: true
