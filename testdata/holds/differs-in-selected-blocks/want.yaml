reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- defaultAction.forward.targetGroup
