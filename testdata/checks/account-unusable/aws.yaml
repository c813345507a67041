roles:
- {arn: 'arn:aws:iam::444455556666:role/importer', externalID: ticket}
resources: []
