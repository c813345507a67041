reason: Held
has: ['"by":"name"', LateInitialize]
