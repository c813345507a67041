reason: Held
has: ['"by":"outgoing"']
warns: [sg-0000000a, may stay]
