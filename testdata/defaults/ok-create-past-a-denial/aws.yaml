resources: []
faults:
- error: AccessDeniedException
