imports: {network: ''}
warns: []
