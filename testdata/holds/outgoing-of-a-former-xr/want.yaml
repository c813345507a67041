reason: Held
has: ['"by":"outgoing"']
