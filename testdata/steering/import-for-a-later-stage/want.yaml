recoverable: false
reason: Creating
warns: ['"vpc"', no desired AWS resource]
