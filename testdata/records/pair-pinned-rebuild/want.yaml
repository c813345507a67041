imports: {peering: pcx-1, accepter: pcx-1}
warns: []
