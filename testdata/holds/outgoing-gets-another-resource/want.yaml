reason: Held
has: ['"by":"outgoing"']
imports: {new: sg-0000000b}
