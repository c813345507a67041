imports: {accepter: ''}
