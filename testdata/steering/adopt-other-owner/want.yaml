refused: [crossplane-owner, another's]
