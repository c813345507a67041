imports: {peering: ''}
