reason: Held
has: ['"by":"outgoing"', LateInitialize]
