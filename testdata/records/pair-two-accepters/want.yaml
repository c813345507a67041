imports: {accepter: pcx-1, second: ''}
