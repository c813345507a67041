refused: [managementPolicies]
