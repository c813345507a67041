faults:
- {error: AccessDeniedException, region: us-gov-west-1}
resources: []
