reason: Held
has: ['"by":"name"']
