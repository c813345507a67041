imports: {sg: ''}
warns: []
