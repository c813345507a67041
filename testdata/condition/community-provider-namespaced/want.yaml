reason: Unsupported
