warns: [may have been missed, us-east-1, regions]
imports: {role: ''}
