reason: TagsNotSynced
has:
- "shop-r4n7k\n              crossplane-external-name: sg-1"
- "shop-r4n7k\n              crossplane-external-name: vpc-1"
