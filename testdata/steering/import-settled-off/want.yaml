reason: InvalidInput
