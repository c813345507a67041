has: ['crossplane-scope: old']
recoverable: false
