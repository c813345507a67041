warns: []
