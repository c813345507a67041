imports: {sg: sg-2}
warns: []
