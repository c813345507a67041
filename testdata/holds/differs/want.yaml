reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- AWS has "db.m7g.large", and the Composition wants "db.t4g.micro"
- accept=db
