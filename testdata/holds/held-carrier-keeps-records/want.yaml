reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- crossplane-child:routetableassociation.ec2/link
