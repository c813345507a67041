imports: {network: ''}
