imports: {signing: 'arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1'}
lacks: ['tags:']
