imports: {app: shop-r1}
has: ['role.iam/app: shop-r1']
lacks: [role.iam/role]
