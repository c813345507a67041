reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- '- LateInitialize'
warns:
- can't say whether "team-a/db"
