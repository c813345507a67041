reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- 'managementPolicies: []'
warns:
- the Secret "team-a/db" is missing
