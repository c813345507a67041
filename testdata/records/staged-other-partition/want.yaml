warns: [us-gov-west-1]
