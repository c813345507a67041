has: [crossplane-records-cc2fb2d298ee35961ce7]
reason: TagsNotSynced
