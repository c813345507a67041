refused: [paused, shop-x7k2p-b2c4d, kubectl patch]
