imports: {app: shop-r2}
