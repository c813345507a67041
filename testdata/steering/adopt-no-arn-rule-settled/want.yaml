reason: UnknownKind
