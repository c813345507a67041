reason: Held
has: ['"by":"name"']
lacks: [LateInitialize]
