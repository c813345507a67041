refused: [crossplane-namespace]
