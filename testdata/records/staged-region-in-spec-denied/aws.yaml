faults:
- {error: AccessDeniedException, region: ap-south-1}
resources: []
