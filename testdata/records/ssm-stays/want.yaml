has: [crossplane-records-cc2fb2d298ee35961ce7, 'role.iam/role: shop-r4n7k', Orphan]
