imports: {vpc: vpc-1, role: shop-r1}
