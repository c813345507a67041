warns: [may have been missed]
imports: {role: ''}
