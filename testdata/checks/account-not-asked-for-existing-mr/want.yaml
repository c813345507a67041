warns: []
reason: Creating
