imports: {subnet: subnet-1}
has: ['xshop.example.org:top:xplatform.example.org/shop']
lacks: ['org:top-m9n2p']
