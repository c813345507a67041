ownerPath: spec.id
