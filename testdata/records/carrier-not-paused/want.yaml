reason: TagsNotSynced
has: ["shop-r4n7k\n              crossplane-external-name: vpc-1"]
lacks: ["shop-r4n7k\n              crossplane-external-name: sg-1"]
