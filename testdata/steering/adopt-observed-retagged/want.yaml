reason: FilterMismatch
