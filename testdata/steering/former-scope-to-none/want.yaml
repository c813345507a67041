imports: {vpc: vpc-1}
lacks: [crossplane-scope]
