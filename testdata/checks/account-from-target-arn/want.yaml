imports: {sg: ''}
