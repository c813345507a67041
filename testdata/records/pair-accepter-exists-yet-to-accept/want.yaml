imports: {peering: pcx-1, accepter: ''}
