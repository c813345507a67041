imports: {role: shop-r4n7k}
