imports: {peering: ''}
warns: [other end]
