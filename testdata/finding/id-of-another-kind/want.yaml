imports: {table: ''}
warns: []
