has: ['crossplane-external-name: Z1', crossplane-owner]
lacks: [crossplane-resource]
