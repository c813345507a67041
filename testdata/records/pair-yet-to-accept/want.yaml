imports: {accepter: ''}
warns: []
