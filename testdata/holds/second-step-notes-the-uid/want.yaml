reason: Held
has: ['"by":"name"', '"uid":"first"']
