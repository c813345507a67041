imports: {role: shop-r4n7k, sg: ''}
has: ['role.iam/role: shop-r4n7k']
