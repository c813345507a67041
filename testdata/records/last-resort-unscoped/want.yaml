imports: {role: ''}
