reason: Creating
has: [crossplane-records-cc2fb2d298ee35961ce7, 'team: blue', READY_TRUE]
lacks: [Orphan]
