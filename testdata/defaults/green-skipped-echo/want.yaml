reason: Excluded
