refused: [crossplane-scope, formerScope]
