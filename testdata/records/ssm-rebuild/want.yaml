imports: {role: shop-r4n7k, aws-importer-records-0f0339fb-1: crossplane-records-cc2fb2d298ee35961ce7}
warns: []
