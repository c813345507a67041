reason: Creating
