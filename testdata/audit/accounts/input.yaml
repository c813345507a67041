lookupRole: importer
tagFilters: [{key: Tenant, valuePath: spec.tenant}]
accounts:
- {providerConfig: partner, credentials: partner}
- {providerConfig: keyless, credentials: not-given}
