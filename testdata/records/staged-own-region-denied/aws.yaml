faults:
- {error: AccessDeniedException, region: eu-west-1}
resources: []
