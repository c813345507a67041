reason: Held
has: ['"by":"name"', 'managementPolicies: []']
