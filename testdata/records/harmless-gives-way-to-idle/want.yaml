has: ['ec2/link: rtbassoc-1']
lacks: ['child:rolepolicy']
recoverable: true
