imports: {assoc: ''}
warns: [region]
