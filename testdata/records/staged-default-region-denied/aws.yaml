faults:
- {error: AccessDeniedException, region: us-east-1}
resources: []
