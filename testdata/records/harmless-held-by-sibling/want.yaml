imports: {attach: app-1, second: ''}
