warns: [ap-south-1]
imports: {role: ''}
