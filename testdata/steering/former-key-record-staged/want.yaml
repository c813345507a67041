imports: {app: shop-r1}
