reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- under the scope "prod"
- create=vpc
