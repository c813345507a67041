faults:
- {error: AccessDeniedException}
resources: []
