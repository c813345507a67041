reason: NoOwner
