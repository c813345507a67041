imports: {sg: sg-1}
warns: []
