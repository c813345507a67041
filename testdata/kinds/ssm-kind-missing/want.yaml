warns:
- provider-aws-ssm
lacks:
- 'kind: Parameter'
