reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- defaultArguments.--new
