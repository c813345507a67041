recoverable: false
