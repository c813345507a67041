warns: [accounts]
imports: {role: ''}
