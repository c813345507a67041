warns: ['"sg-1"', '"sg-2"']
has: ['crossplane-replaces: sg-1']
