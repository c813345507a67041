recoverable: true
has: ['xshop.example.org:top:xplatform.example.org/shop']
