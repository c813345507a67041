warns: []
has:
- 'kind: Parameter'
