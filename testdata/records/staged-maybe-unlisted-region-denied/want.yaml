imports: {ipset: ''}
warns: [may have been missed]
