refused: [crossplane-scope]
