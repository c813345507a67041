imports: {attach: ''}
