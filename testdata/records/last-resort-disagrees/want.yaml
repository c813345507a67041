warns: []
imports: {role: ''}
