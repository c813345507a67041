imports: {sg: sg-1}
warns: []
lacks: [crossplane-replaces]
