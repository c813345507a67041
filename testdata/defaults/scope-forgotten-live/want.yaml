reason: ScopeChanged
has:
- 'crossplane-scope: prod'
