resources: []
faults:
- error: InternalServiceException
  region: us-east-1
