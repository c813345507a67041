refused:
- InternalServiceException
