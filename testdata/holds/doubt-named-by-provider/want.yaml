reason: Held
has:
- 'managementPolicies: []'
