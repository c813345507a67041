imports: {zone: Z1}
warns: [paused, shop-x7k2p-b2c4d]
