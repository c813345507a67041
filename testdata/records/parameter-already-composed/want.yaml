imports: {aws-importer-records-4631aec8-1: crossplane-records-e93a909600eb32f8a231}
has: ['crossplane-child:role.iam/role']
lacks: [aws-importer-records-4631aec8-2]
