imports: {attachment: ''}
warns: []
