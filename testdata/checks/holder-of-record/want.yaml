refused: [shop-r4n7k, '"shop-x7k2p"']
