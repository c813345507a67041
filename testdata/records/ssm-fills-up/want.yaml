has:
- aws-importer-records-0f0339fb-1
- aws-importer-records-0f0339fb-2
- 'role.iam/second: shop-f5g6h'
- 'role.iam/role: shop-r4n7k'
