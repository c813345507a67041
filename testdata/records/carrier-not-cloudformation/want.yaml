reason: ImportWouldHarm
has: ["shop-r4n7k\n              crossplane-external-name: vpc-1"]
lacks: ["shop-r4n7k\n              crossplane-external-name: 1234abcd-12ab-34cd-56ef-1234567890ab"]
