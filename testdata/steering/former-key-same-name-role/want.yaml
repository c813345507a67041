reason: Held
